package effekseer

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// An fcurve is one channel of an F-curve.
type fcurve struct {
	keys []fcurveKey
	// absent is the value of a curve with no keys.
	absent float64
	// percent is set if keys are placed in per cent of the life, and not in frames.
	percent bool
	// sampling is the gap between the values that Effekseer stores. It plays straight lines between them.
	sampling      float64
	before, after int
	// offset is what each particle adds to the curve.
	offset span
}

type fcurveKey struct {
	// These are each a time and a value.
	at, left, right [2]float64
	linear          bool
}

// What a curve does beyond its keys, if it does not hold.
const (
	edgeLoop    = 1
	edgeReverse = 2
)

// readFCurve reads one channel of a Keys element.
func (c *conversion) readFCurve(keys *tree.Element, name string, absent float64) fcurve {
	timeline, sampling := 1, 10.0
	if c.version < 150 {
		timeline, sampling = 0, 5
	}
	e := keys.At(name)
	a, b := e.Float("OffsetMin", 0), e.Float("OffsetMax", 0)
	f := fcurve{
		absent: absent, percent: keys.Int("Timeline", timeline) == 1, sampling: max(e.Float("Sampling", sampling), 1),
		before: e.Int("StartType", 0), after: e.Int("EndType", 0), offset: span{min(a, b), max(a, b)},
	}
	for _, key := range e.List() {
		if strings.HasPrefix(key.Name, "Key") {
			at := [2]float64{key.Float("Frame", 0), key.Float("Value", 0)}
			f.keys = append(f.keys, fcurveKey{
				at:     at,
				left:   [2]float64{key.Float("LeftX", at[0]), key.Float("LeftY", at[1])},
				right:  [2]float64{key.Float("RightX", at[0]), key.Float("RightY", at[1])},
				linear: key.Int("InterpolationType", 0) == 1,
			})
		}
	}
	slices.SortStableFunc(f.keys, func(a, b fcurveKey) int { return cmp.Compare(a.at[0], b.at[0]) })
	return f
}

// at gives the value, without the offset, at a share of a life of so many frames.
func (f fcurve) at(share, life float64) float64 {
	if len(f.keys) == 0 {
		return f.absent
	}
	if f.percent {
		life = 100
	}
	first := f.keys[0].at[0]
	length := f.keys[len(f.keys)-1].at[0] - first
	if length == 0 {
		return f.keys[0].at[1]
	}
	time, edge := share*life-first, 0
	if time < 0 {
		edge = f.before
	} else if time > length {
		edge = f.after
	}
	switch lap := time - length*math.Floor(time/length); edge {
	case edgeLoop:
		time = lap
	case edgeReverse:
		time = length - lap
	}
	time = min(max(time, 0), length)
	from := math.Floor(time/f.sampling) * f.sampling
	to := min(from+f.sampling, length)
	if to <= from {
		return f.drawn(first + from)
	}
	a, b := f.drawn(first+from), f.drawn(first+to)
	return a + (b-a)*(time-from)/(to-from)
}

// drawn gives the curve as the editor shows it, at a time within its keys.
func (f fcurve) drawn(time float64) float64 {
	next := sort.Search(len(f.keys), func(i int) bool { return f.keys[i].at[0] > time })
	if next == 0 || next == len(f.keys) {
		return f.keys[max(next-1, 0)].at[1]
	}
	a, b := f.keys[next-1], f.keys[next]
	if a.linear {
		return a.at[1] + (b.at[1]-a.at[1])*(time-a.at[0])/(b.at[0]-a.at[0])
	}
	point := func(axis int, u float64) float64 {
		v := 1 - u
		return v*v*v*a.at[axis] + 3*u*v*(v*a.right[axis]+u*b.left[axis]) + u*u*u*b.at[axis]
	}
	low, high := 0.0, 1.0
	for range 24 {
		if middle := (low + high) / 2; point(0, middle) < time {
			low = middle
		} else {
			high = middle
		}
	}
	return point(1, (low+high)/2)
}
