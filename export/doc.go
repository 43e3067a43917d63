// Package export writes an effect in the forms that games and other tools take.
//
// An [Origin] writes each: a bundle, which is the effect with every file that it uses, or the effect's
// frames as a sprite sheet, PNG files, an animation or a video. [Plan] gives the frames alone.
package export
