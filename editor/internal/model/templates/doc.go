// Package templates holds the emitters that can be added ready-made, as YAML to paste.
//
// A template's first line is a comment that describes it. A line that ends in "# 2D", "# 3D",
// "# loop" or "# once" is only for that kind of effect. Bursts repeat in a looping effect, so that
// one is soon seen wherever the playhead is. The word DURATION stands for the effect's.
package templates
