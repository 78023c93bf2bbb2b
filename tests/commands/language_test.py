import re

from support.program import ProgramTest


class LanguageTest(ProgramTest):
    def test_each_stock_language_has_every_phrase_and_no_other(self):
        for code in ["de", "es", "pt", "ru", "zh"]:
            with self.subTest(code):
                printed = self.flakfall("language", code)
                self.assertEqual(printed.stderr, "")
                self.assertEqual([line for line in printed.stdout.splitlines() if '= ""' in line and "_separator" not in line], [])
                self.assertNotIn("# Phrases that neither", printed.stdout)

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
            language.nl.phrases.'A "lost" phrase.' = "Terug"
            language.nl.phrases."Save {count} cities".other = "Red {count} steden"
            """)
        text = self.flakfall("language", "nl", "--mod", mod).stdout
        for line in ('"City shield" = ""', r'"A \"lost\" phrase." = "Terug"', '{ one = "", other = "Red {count} steden" }'):
            self.assertIn(line, text)
        self.assertIn("not a language's code", self.flakfall("language", "de.x", status=2).stderr)

    def test_a_screenshot_is_in_the_chosen_language(self):
        mod = self.write("nl.toml", 'language.nl.phrases.Score = "Punten"')

        def picture(*options):
            self.sim("--ticks", 5, "--mod", mod, "--screenshot", "a.png", *options)
            return (self.folder / "a.png").read_bytes()

        self.assertEqual(picture("--language", "en"), picture())
        self.assertEqual(len({picture(), *(picture("--language", code) for code in ["nl", "de", "zh"])}), 4)
        for command in ("sim", "play"):
            self.assertIn("Choose from de, en, es, nl, pt, ru, zh", self.flakfall(command, "--mod", mod, "--language", "fr", status=2).stderr)
