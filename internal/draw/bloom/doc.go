// Package bloom is the filter behind [render.Bloom]. A [Plan] is what every renderer follows, and a
// [Filter] follows it in software.
//
// # Levels
//
// Level 0 is the picture, and is black beyond its edges. A texel of level n is 2ⁿ pixels wide, and the
// grids meet at the picture's top left corner. Levels from 1 have [Margin] more texels on every side, so
// that light near an edge spreads as it does anywhere else. They are floating point, and may be clamped
// to their edges or black beyond them: the result is the same.
//
// # Passes
//
// Each pass takes the mean of four bilinear taps. They lie diagonally about the centre of the texel that
// is written, at ±¾ of a texel of the finer of the two levels each way. [Plan.Down] and [Plan.Up] give
// their places.
//
//  1. Threshold. Each pixel's red, green and blue are held within 0 and [MaxLight], and give c, whose
//     greatest part is b. Level 0 is c·max(b − Threshold, 0)/max(b, 10⁻⁶). This comes before any mixing,
//     or a small spark would flicker as it moves.
//  2. Down, for n from 1 to Levels: level n is the taps of level n − 1. Each way, that mixes four texels
//     as 1 : 3 : 3 : 1.
//  3. Up, for n from Levels − 1 to 1: level n becomes itself times Weights[n], plus the taps of level
//     n + 1. Each way, that mixes three texels as 5 : 10 : 1. The last level is first multiplied by its
//     own weight.
//  4. The taps of level 1 are added to the picture's red, green and blue.
//
// Down to a level and up again is close to a Gaussian blur, each level's twice as wide as the one before.
// Their weighted sum has a tight core and a wide skirt. No pass gains or loses light.
package bloom
