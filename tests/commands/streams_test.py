import os
import subprocess

from support.program import PROGRAM, ProgramTest


class StreamsTest(ProgramTest):
    def shell(self, line):
        return subprocess.run(["sh", "-c", f'exec "$0" {line}', PROGRAM], env=self.env, cwd=self.folder,
                              capture_output=True, encoding="utf-8", timeout=120)

    def test_output_that_is_lost_is_a_failure(self):
        for command in ["sim --ticks 1", "check", "config game", "--version", "--help"]:
            for redirection in [">/dev/full", ">&-"]:
                with self.subTest(command=command, redirection=redirection):
                    result = self.shell(f"{command} {redirection}")
                    self.assertEqual(result.returncode, 1)
                    self.assertIn("the output cannot be written", result.stderr)

    def test_messages_that_are_lost_change_nothing(self):
        self.write("warns.toml", "prefab.missile.gravity.speed = 0")
        for redirection in ["2>/dev/full", "2>&-", "2>&- <&-"]:
            with self.subTest(redirection=redirection):
                played = self.shell(f"sim --ticks 1 --mod warns.toml --record a.replay {redirection}")
                self.assertEqual(played.returncode, 0)
                self.assertEqual(self.flakfall("replay", "a.replay", "--verify").stdout, played.stdout)
                self.assertEqual(self.shell(f"sim --mod missing {redirection}").returncode, 1)
                self.assertEqual(self.shell(f"sim --mode missing {redirection}").returncode, 2)

    def test_only_a_file_of_the_same_kind_is_replaced(self):
        for command, option in [("sim", "--record"), ("sim", "--screenshot"), ("play", "--record")]:
            with self.subTest(command=command, option=option):
                notes = self.write("notes.txt", "mine")
                refused = self.flakfall(command, option, notes, status=1)
                self.assertIn("notes.txt exists and is not a", refused.stderr)
                self.assertEqual((refused.stdout, notes.read_text()), ("", "mine"))
        for option in ["--record", "--screenshot"]:
            own = self.write("own", "")
            self.sim("--ticks", 1, option, own)
            first = own.read_bytes()
            self.sim("--ticks", 300, option, own)
            self.assertNotEqual(own.read_bytes(), first)
            os.remove(own)
