"""The music, a module a piece. All of it is in A minor or C major, as the tonal sounds are."""

from songs import boss, dawn, dusk, final_boss, night, storm, title

SONGS = {
    "title": title.SONG,
    "dusk": dusk.SONG,
    "night": night.SONG,
    "storm": storm.SONG,
    "dawn": dawn.SONG,
    "boss": boss.SONG,
    "final_boss": final_boss.SONG,
}
