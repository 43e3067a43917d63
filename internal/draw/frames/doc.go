// Package frames turns an effect and its export settings into a sequence of frames, with no GPU.
//
// [NewPlan] works out the timing, the framing and how to close a loop. The [Plan] draws frames on demand:
// package export encodes them, and the editor's export panel previews them.
package frames
