package render

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

// Add puts a simulation's particles in the frame as quads or meshes, as they are at fraction of the
// way from its last step but one to its last: see [engine.Simulation.Fraction]. emitter becomes the
// batch's Emitter. A nil style is the zero Style.
//
// Simulations added in a row with the same emitter and style share a batch, and the first one's
// frames, unless the style gives them Values. Each is ordered by itself.
func (b *Builder) Add(emitter int, sim *engine.Simulation, style *Style, fraction float64) {
	style = cmp.Or(style, &zeroStyle)
	b.Queue(emitter, sim, style, fraction)
	b.AddQueued(emitter, style)
}

// recordsAtOnce is blockSize for FillRecords, which has only one column to keep in cache.
const recordsAtOnce = 1024

// fill makes the instances from first up to end, all of which come from one source. It may spoil those up to spare.
func (j *fillJob) fill(sourceIndex, first, end, spare int, buffers *engine.Buffers) {
	source, style := &j.sources[sourceIndex], j.style
	buffers.Extras = j.extras
	for buffers.Extras == 0 && first < end {
		from, count := first-source.first, min(end-first, recordsAtOnce)
		if !source.sim.FillRecords(buffers, asRecords(j.instances[first:spare]), from, from+count, source.fraction, j.lastFrame) {
			break
		}
		style.fillMaterialInputs(j.instances[first:], buffers, j.lastFrame, source.sim)
		first += count
	}
	oriented := style.oriented()
	for block := range slices.Chunk(j.instances[first:end], blockSize) {
		from := first - source.first
		source.sim.Fill(buffers, from, from+len(block), source.fraction)
		fillInstances(block, buffers, j.lastFrame)
		style.fillMaterialInputs(block, buffers, j.lastFrame, source.sim)
		if oriented {
			j.view.orient(block, buffers, style, source.sim)
		} else if style.Facing == FaceAlongVelocity {
			j.view.alignToVelocity(block, buffers, style.Stretch)
		} else if style.Aligned {
			j.view.alignToDirection(block, buffers)
		}
		if j.varying != 0 {
			own := j.evaluators[sourceIndex] // A copy, as another worker may have the rest of this source.
			own.fillRecords(j.records[first*j.varying.Len():], j.varying, buffers)
		}
		first += len(block)
	}
}

func (b *Builder) startInstances(emitter int, sim *engine.Simulation, style *Style) {
	batch := Batch{
		Emitter: emitter, Material: style.Material, Mesh: style.Mesh, Regions: sim.Frames(),
		Pivot: style.Pivot, Oriented: style.oriented(), Ring: style.Ring, HasDepth: style.HasDepth,
	}
	if len(batch.Regions) == 0 {
		batch.Regions = wholeTexture
	}
	b.start(batch)
	b.lastStyle = style
}

func (s *Style) tumbles() bool {
	return s.Tilt != [2]engine.Vec3{} || s.SpinAxis != [2]engine.Vec3{} || s.tiltMoves()
}

func (s *Style) tiltMoves() bool { return s.TiltMotion != engine.TiltMotion{} }

func (s *Style) oriented() bool {
	return s.tumbles() || s.Facing >= FaceUpright || s.Facing == FaceAlongVelocity && s.Mesh != nil
}

func (s *Style) extras() (extras engine.Extras) {
	if s.Facing == FaceAlongVelocity {
		extras |= engine.ExtraMotion
	}
	if s.oriented() || s.Aligned {
		extras |= engine.ExtraAxes
	}
	if s.tumbles() || s.hasMixes() {
		extras |= engine.ExtraSerial
	}
	if s.tiltMoves() {
		extras |= engine.ExtraAge
	}
	if s.BlendsFrames {
		extras |= engine.ExtraNextFrame
	}
	if s.HasDepth {
		extras |= engine.ExtraDepth
	}
	return extras
}

func asRecords(instances []Instance) []kernel.Record {
	return unsafe.Slice((*kernel.Record)(unsafe.Pointer(unsafe.SliceData(instances))), len(instances))
}

func fillInstances(instances []Instance, b *engine.Buffers, lastFrame uint16) {
	kernel.Instances(asRecords(instances), b.X, b.Y, b.Z, b.Width, b.Height, b.Rotation, b.Opacity, kernel.Packed(b.Tint), b.Frame, uint32(lastFrame))
}

func (s *Style) fillMaterialInputs(instances []Instance, b *engine.Buffers, lastFrame uint16, sim *engine.Simulation) {
	if s.BlendsFrames {
		for i := range instances {
			instances[i].NextFrame = min(b.NextFrame[i], lastFrame)
			instances[i].FrameMix = toByte(b.FrameMix[i])
		}
	}
	if s.hasMixes() {
		s.fillMixedInputs(instances, b.Life, b.Serial, sim.Seed())
	} else if s.ErosionOverLife != nil || s.GlowOverLife != nil {
		for i, life := range b.Life {
			instances[i].Erosion = byteAt(s.ErosionOverLife, life)
			instances[i].Glow = byteAt(s.GlowOverLife, life)
		}
	}
}

func byteAt(curve *curves.Table, life float32) uint8 {
	if curve == nil {
		return 0
	}
	return toByte(curve.At(life))
}

// toByte takes 0 to 1 onto 0 to 255.
func toByte(share float32) uint8 { return uint8(float32(min(max(share, 0), 1)*255) + 0.5) }
