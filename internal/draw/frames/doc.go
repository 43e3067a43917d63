// Package frames turns an effect and its export settings into frames, for the formats to encode.
//
// [NewPlan] works out the timing and the framing, and gives a [Sequence], which draws frames on demand.
// A format reads the sequence and writes through an [Output], so that its files appear together or not at all.
package frames
