package shade

import (
	"math/bits"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// A Shader is one worker's run of pixels, and what it needs to shade them. A run holds pixels of one
// instance, or of one strip.
type Shader struct {
	target *Target
	// These two hold no pointers and stand alone, so the allocator aligns them for vectors.
	run  *columns.Run
	rows *[render.RowCount]columns.Row

	program          *Program
	instance         int
	frame, nextFrame frameSampler
	frameMix         float32

	// segments say where the run's pixels go. count is how many it has, and those from interpolated on are
	// of shape and have only their places.
	segments            []segment
	shape               *Shape
	count, interpolated int
}

// A segment is the pixels from to to of a run, which lie side by side from (x, y).
type segment struct{ x, y, from, to int }

// NewShader gives one that draws on a target.
func NewShader(target *Target) *Shader {
	s := &Shader{
		target: target, run: new(columns.Run), rows: new([render.RowCount]columns.Row),
		segments: make([]segment, 0, columns.Length),
	}
	for i := range s.run.Index {
		s.run.Index[i] = float32(i)
	}
	return s
}

// Reset forgets the pixels that are waiting, and the programs, which may then be loaded anew.
func (s *Shader) Reset() {
	s.program, s.frame.program, s.nextFrame.program = nil, nil, nil
	s.empty()
}

func (s *Shader) empty() {
	s.segments = s.segments[:0]
	s.count, s.interpolated = 0, 0
}

// Begin says which shape the spans that follow are of. Its frames must be among the batch's regions.
func (s *Shader) Begin(shape *Shape) {
	if shape.Program != s.program || shape.Instance != s.instance {
		s.Flush()
		s.load(shape.Program, shape.Instance)
	}
	s.interpolate()
	s.shape = shape
}

func (s *Shader) load(p *Program, instance int) {
	batch, changed := &p.Batch, p.rows
	if p == s.program {
		changed &= batch.Values.Varying
	}
	s.program, s.instance = p, instance
	for ; changed != 0; changed &= changed - 1 {
		id := lowest(changed)
		row := &s.rows[id]
		if p.Interpolated.Has(id) {
			row.Mask = -1
			continue
		}
		row.Mask = 0
		for part, value := range batch.Values.Row(instance, id) {
			for lane := range columns.Lanes {
				row.Parts[part][lane] = value
			}
		}
	}

	var own render.Instance
	region := wholeTexture
	if len(batch.Instances) > 0 {
		own = batch.Instances[instance]
		region = batch.Regions[own.Frame]
	}
	s.run.Erosion, s.run.Glow = float32(own.Erosion)/255, float32(own.Glow)/255
	s.frameMix = float32(own.FrameMix) / 255
	s.frame.show(p, region, region)
	if own.FrameMix > 0 {
		s.nextFrame.show(p, batch.Regions[own.NextFrame], region)
	}
}

func lowest(rows render.RowSet) render.RowID { return render.RowID(bits.TrailingZeros32(uint32(rows))) }

// Add adds some pixels of a row, from (x, y). They are drawn by the time that Flush returns.
func (s *Shader) Add(x, y, count int) {
	for count > 0 {
		taken := min(count, columns.Length-s.count)
		s.segments = append(s.segments, segment{x, y, s.count, s.count + taken})
		s.place(s.count, x, y, taken)
		s.count += taken
		if s.count == columns.Length {
			s.Flush()
		}
		x += taken
		count -= taken
	}
}

// place gives some pixels of the run, from an index, the places along a row from (x, y).
func (s *Shader) place(index, x, y, count int) {
	placeRow(s.run, float32(x-index), float32(y), index, index+count)
}

func (s *Shader) interpolate() {
	from, to := s.interpolated, s.count
	if from == to {
		return
	}
	s.interpolated = to
	interpolate(s.run, &s.shape.Triangle, from, to)
	for i, rest := 0, s.program.Interpolated; rest != 0; i, rest = i+1, rest&(rest-1) {
		interpolateRow(s.run, &s.shape.Triangle, &s.rows[lowest(rest)], &s.shape.Rows[i], from, to)
	}
}

// Flush draws the pixels that are waiting.
func (s *Shader) Flush() {
	if s.count == 0 {
		return
	}
	s.interpolate()
	if s.target.HasScene() {
		s.testScene()
	}
	s.runStages(s.count)
	s.hide()
	if s.target.HasShifts {
		s.addShifts()
	} else {
		s.blend()
	}
	s.empty()
}
