package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A flipbook is a Texture Sheet Animation module.
type flipbook struct {
	// length is the frames of one animation, and rows the first frame of each that a particle may pick.
	length int
	rows   []int
	// start and overLife are shares of the animation.
	start, overLife quantity
	cycles          float64
}

const (
	// mostSequences and longestSequence keep a sheet's lists short enough to edit.
	mostSequences   = 64
	longestSequence = 256
)

func (m *emitter) sheet(e *effect.Emitter) {
	const bySpeed, byFPS = 1, 2
	n := m.module("UVModule")
	if n == nil {
		return
	}
	b := flipbook{
		start: readQuantity(n.Get("startFrame"), 0), overLife: readQuantity(n.Get("frameOverTime"), 0),
		cycles: min(max(n.Get("cycles").FloatOr(1), 0), longestSequence),
	}
	if !m.cutFrames(e, n, &b) {
		return
	}
	switch n.Get("timeMode").Int() {
	case byFPS:
		b.playAtRate(e, n.Get("fps").Float())
		return
	case bySpeed:
		b.overLife = exactly(min(m.shareOfSpeeds(n.Get("speedRange")), 0.9999))
		m.note(draft.Approximated, "Texture Sheet Animation: Speed", "the frame is that at the mean start speed")
	}
	if !b.overLife.varies() {
		b.holdStill(e)
		return
	}
	var sequences []effect.Sequence
	for _, mix := range b.mixes() {
		steps := b.steps(mix)
		first, last := b.frames(b.start)
		for _, row := range b.rows {
			for start := first; start <= last && len(sequences) < mostSequences; start += 1 + (last-first)*len(b.rows)/mostSequences {
				sequences = append(sequences, b.shifted(steps, row, start))
			}
		}
	}
	setSequences(e, sequences)
}

// cutFrames gives the emitter its frames, and reports whether there is more than one.
func (m *emitter) cutFrames(e *effect.Emitter, n *serial.Node, b *flipbook) bool {
	const spriteMode, singleRow, randomRow, widest = 1, 1, 1, 64
	b.rows = []int{0}
	if n.Get("mode").Int() == spriteMode {
		var refs []*serial.Node
		for _, item := range n.Get("sprites").Items() {
			if ref := item.Get("sprite"); ref.Ref().ID != 0 && len(refs) < longestSequence {
				refs = append(refs, ref)
			}
		}
		if len(refs) > 0 {
			if texture, frames, ok := m.conversion.sprites(m.system, "Texture Sheet Animation: Sprites", refs); ok {
				e.Texture, e.Frames = texture, frames
				b.length = frames.Count()
			}
		}
		return b.length > 1
	}
	columns, rows := min(max(n.Get("tilesX").Int(), 1), widest), min(max(n.Get("tilesY").Int(), 1), widest)
	if columns*rows == 1 {
		return false
	}
	e.Frames = effect.Frames{Columns: columns, Rows: rows}
	b.length = columns * rows
	if n.Get("animationType").Int() == singleRow {
		b.length = columns
		b.rows = []int{min(max(n.Get("rowIndex").Int(), 0), rows-1) * columns}
		if n.Get("rowMode").IntOr(n.Get("randomRow").Int()) == randomRow {
			b.rows = nil
			for row := range rows {
				b.rows = append(b.rows, row*columns)
			}
		}
	}
	return true
}

// frame gives the one at a share of the animation. Unity stores a whole frame with an error in either direction.
func (b *flipbook) frame(share float64) int {
	return int(min(max(math.Floor(share*float64(b.length)+1e-3), 0), limits.ListedFrames))
}

// frames gives the first and last that a random share may pick. Its upper end is never quite reached.
func (b *flipbook) frames(share quantity) (first, last int) {
	n := share.number()
	first = b.frame(n.Min)
	return first, max(first, min(b.frame(n.Max-0.01/float64(b.length)), first+b.length-1))
}

func (b *flipbook) holdStill(e *effect.Emitter) {
	share := b.start.plus(b.overLife)
	first, last := b.frames(share)
	if !share.isRandom() && b.overLife.mean() < 1.0001 && b.start.isZero() {
		first = min(first, b.length-1)
		last = first
	}
	if len(b.rows) == 1 && last < b.length {
		e.StartFrame = effect.Number{Min: float64(b.rows[0] + first), Max: float64(b.rows[0] + last)}
		return
	}
	var sequences []effect.Sequence
	for _, row := range b.rows {
		for frame := first; frame <= last && len(sequences) < limits.Sequences; frame++ {
			sequences = append(sequences, effect.Sequence{row + frame%b.length})
		}
	}
	setSequences(e, sequences)
}

func (b *flipbook) playAtRate(e *effect.Emitter, fps float64) {
	if fps <= 0 {
		b.overLife = exactly(0)
		b.holdStill(e)
		return
	}
	steps := make([]int, b.length)
	for i := range steps {
		steps[i] = i
	}
	var sequences []effect.Sequence
	for _, row := range b.rows {
		sequences = append(sequences, b.shifted(steps, row, 0))
	}
	setSequences(e, sequences)
	first, last := b.frames(b.start)
	e.StartFrame = effect.Number{Min: float64(first), Max: float64(last)}
	e.FrameDuration = effect.Constant(1 / fps)
	e.FrameLoop = true
}

// mixes gives the places between two curves that particles may take.
func (b *flipbook) mixes() []float64 {
	if b.overLife.isRandom() {
		return []float64{0.125, 0.375, 0.625, 0.875}
	}
	return []float64{0}
}

// steps gives the shortest list of frames that, sharing a life equally, follows the curve.
func (b *flipbook) steps(mix float64) (steps []int) {
	at := func(life float64) int {
		t := math.Mod(life*b.cycles, 1)
		share := b.overLife.low(t) + (b.overLife.high(t)-b.overLife.low(t))*mix
		if share <= 1.0001 {
			return min(b.frame(share), b.length-1)
		}
		return b.frame(share)
	}
	var wanted [4 * longestSequence]int
	for i := range wanted {
		wanted[i] = at((float64(i) + 0.5) / float64(len(wanted)))
	}
	// Beyond four steps for each frame, a sequence is longer but no better to the eye.
	for count := 1; count <= min(int(4*float64(b.length)*max(b.cycles, 1))+8, longestSequence); count++ {
		steps = steps[:0]
		for i := range count {
			steps = append(steps, at((float64(i)+0.5)/float64(count)))
		}
		wrong := 0
		for i, frame := range wanted {
			if steps[(2*i+1)*count/(2*len(wanted))] != frame {
				wrong++
			}
		}
		if wrong <= len(wanted)/32 {
			break
		}
	}
	return steps
}

func (b *flipbook) shifted(steps []int, row, start int) effect.Sequence {
	sequence := effect.Sequence(slices.Clone(steps))
	for i, step := range steps {
		sequence[i] = row + (step+start)%b.length
	}
	return sequence
}

func setSequences(e *effect.Emitter, sequences []effect.Sequence) {
	e.FrameSequence = sequences[0]
	for _, other := range sequences[1:] {
		e.OtherSequences = append(e.OtherSequences, effect.OtherSequence{Frames: other})
	}
}
