"""Last bars that lead one section into the next."""

from drums import brush, high_tom, kick, low_tom, snare

# For the pieces
SOFT_TOMS = {
    high_tom: "..........o..o..",
    low_tom:  "............o.xo",
}
BRUSH_PICKUP = {brush: "....x.....o.x.xX"}
BRUSH_ROLL = {brush: "o.o.o.ooooxxxxXX"}

# For the layers
SNARE_RUN = {
    kick:  "X...X...X...X...",
    snare: "....X..o.ox.xxXX",
}
TOM_RUN = {
    high_tom: "X.xX.xXxXx......",
    low_tom:  "..........XxXxXX",
}
