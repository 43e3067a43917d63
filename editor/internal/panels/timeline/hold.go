package timeline

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// heldBars lays out the effect time in which an emitter emits as the editor plays it: the intro, and
// then the hold again and again.
func heldBars(hold *effect.Hold, emits bar, end, gap float64) (bars []bar) {
	pass := hold.End - hold.Start
	from := max(emits.from, hold.Start)
	to := min(emits.to, hold.End)
	switch {
	case emits.from >= to:
		return nil
	case from >= to:
		return []bar{emits}
	case to-from == pass || pass < gap:
		return []bar{{emits.from, end}}
	}
	bars = []bar{{emits.from, to}}
	for shift := pass; from+shift < end; shift += pass {
		bars = append(bars, bar{from + shift, min(to+shift, end)})
	}
	return bars
}

// heldFirings gives a burst's firings through the intro and each pass of the hold. The emitter ends at stop.
func heldFirings(hold *effect.Hold, burst effect.Burst, stop, end, gap float64) []firing {
	stop = min(stop, hold.End)
	firings := lapFirings(burst, &effect.Effect{}, stop, end, gap)
	if early := hold.Start - burst.Time; early > 0 {
		gone := math.Ceil(early/burst.Interval - 1e-9) // infinite with no interval
		if gone >= burst.Cycles {
			return firings
		}
		burst.Time, burst.Cycles = burst.Time+gone*burst.Interval, burst.Cycles-gone
	}
	burst.Time -= hold.Start
	passes := &effect.Effect{Duration: hold.End - hold.Start, Loop: true}
	for _, again := range lapFirings(burst, passes, stop-hold.Start, end-hold.End, gap) {
		firings = append(firings, firing{hold.End + again.time, true})
	}
	return firings
}
