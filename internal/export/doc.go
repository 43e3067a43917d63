// Package export writes an effect in the forms that games and other tools take.
//
// [Bundle] writes NAME.fxpack: the effect with every file that it uses. [Plan] gives a [Job], which
// draws the effect's frames and writes them as a sprite sheet, PNG files, an animation or a video.
package export
