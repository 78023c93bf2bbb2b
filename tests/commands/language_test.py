import re

from support.program import ProgramTest


class LanguageTest(ProgramTest):
    def test_the_printed_file_loads_as_a_mod_and_prints_again_the_same(self):
        blank = self.flakfall("language", "pl").stdout
        for line in ('"Wave {wave} cleared" = ""', '"Tinder" = ""', '"Blast size" = ""', '"Left click" = ""',
                     '"Save {count} cities" = { one = "", few = "", many = "" }'):
            self.assertIn(f"\n{line}\n", blank)
        # Each phrase becomes its own translation.
        plain = re.sub(r'^("[^|\n]*") = ""$', r"\1 = \1", blank, flags=re.MULTILINE)
        full = re.sub(r'^("[^|\n]*") = { one.*', r"\1 = { one = \1, few = \1, many = \1 }", plain, flags=re.MULTILINE)
        self.assertIn('"Tinder" = "Tinder"', full)
        for text in (blank, full):
            again = self.flakfall("language", "pl", "--mod", self.write("pl.toml", text))
            self.assertEqual(again.stderr, "")
            self.assertEqual(again.stdout, text)

    def test_the_file_gains_a_mods_texts_and_loses_no_translation(self):
        mod = self.write("mod.toml", """upgrade.city_shield.refills = true
            language.de.phrases.'A "lost" phrase.' = "Zurück"
            language.de.phrases."Save {count} cities".other = "Rette {count} Städte"
            """)
        text = self.flakfall("language", "de", "--mod", mod).stdout
        for line in ('"City shield" = ""', r'"A \"lost\" phrase." = "Zurück"', '{ one = "", other = "Rette {count} Städte" }'):
            self.assertIn(line, text)
        self.assertIn("not a language's code", self.flakfall("language", "de.x", status=2).stderr)

    def test_a_screenshot_is_in_the_chosen_language(self):
        mod = self.write("de.toml", 'language.de.phrases.Score = "Punkte"')

        def picture(*options):
            self.sim("--ticks", 5, "--mod", mod, "--screenshot", "a.png", *options)
            return (self.folder / "a.png").read_bytes()

        self.assertEqual(picture("--language", "en"), picture())
        self.assertNotEqual(picture("--language", "de"), picture())
        for command in ("sim", "play"):
            self.assertIn("Choose from de, en", self.flakfall(command, "--mod", mod, "--language", "fr", status=2).stderr)
