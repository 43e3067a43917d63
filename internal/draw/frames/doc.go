// Package frames turns an effect and its export settings into frames, for the formats to encode.
//
// [Shoot] works out the timing and the framing, and gives a [Reel], which draws frames on demand.
// A format reads the reel and writes through an [Output], so that its files appear together or not at all.
package frames
