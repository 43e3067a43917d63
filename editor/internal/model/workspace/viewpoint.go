package workspace

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
)

// A Viewpoint is from where, and at what moment, an effect is being looked at. The settings file keeps them.
type Viewpoint struct {
	// Camera is nil until the effect has been framed.
	Camera   *orbit.View `json:"camera,omitempty"`
	Playhead Playhead    `json:"playhead"`
}

// A Playhead is the state of play. Times are in seconds.
type Playhead struct {
	Time float64 `json:"time"`
	// End is where the timeline ended, so that the playhead can keep its place in a shorter one.
	End      float64 `json:"end"`
	LoopFrom float64 `json:"loopFrom,omitempty"`
	LoopTo   float64 `json:"loopTo,omitempty"`
	Paused   bool    `json:"paused,omitempty"`
}

// Sound gives the viewpoint without any part that makes no sense, as in a settings file that was edited by hand.
func (v Viewpoint) Sound() Viewpoint {
	const latest = 3600 // Seeking further would hold up the first picture for too long.
	if c := v.Camera; c != nil && (c.Distance <= 0 || c.FieldOfView <= 0 || c.FieldOfView >= math.Pi) {
		v.Camera = nil
	}
	if p := v.Playhead; p.Time < 0 || p.Time > min(p.End, latest) || p.LoopFrom < 0 {
		v.Playhead = Playhead{}
	}
	return v
}
