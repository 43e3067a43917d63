package engine

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// mostWaiting is how many steps may wait for a GPU that is not being drawn.
const mostWaiting = 1024

// A gpuUploader queues steps and newborns for the GPU that moves a simulation's particles.
type gpuUploader struct {
	state     *instance
	store     *store
	particles *particles
	// gpuState is nil until Offload.
	gpuState *gpudata.State
}

// GPUState gives what a GPU needs to move the particles, or nil before Offload.
func (s *Simulation) GPUState() *gpudata.State { return s.uploader.gpuState }

// Offload leaves the moving of particles to a GPU. From then on the simulation knows only when each
// was born and when it dies. It reports false, and changes nothing, if the options are [Options.CPUOnly],
// or only some of the particles are mirrored.
func (s *Simulation) Offload() bool {
	if options := s.state.emitter.options(); options.CPUOnly() != "" || s.particles.mixesHands() {
		return false
	}
	s.store.sweep()
	s.uploader.gpuState = new(gpudata.State)
	for _, r := range s.state.sequences {
		s.uploader.gpuState.Sequences = append(s.uploader.gpuState.Sequences, gpudata.Sequence{Frames: r.frames, Loop: r.loop})
	}
	s.uploader.uploadStep(0, 0, 0)
	return true
}

// GPUMoment gives what a GPU needs to draw the particles at a fraction of the way through the last step.
func (s *Simulation) GPUMoment(fraction float64) gpudata.Moment { return s.uploader.moment(fraction) }

func (u *gpuUploader) moment(fraction float64) gpudata.Moment {
	share := u.state.drawnShare(fraction)
	world := identity
	stretch := noStretch
	world.origin = u.gpuOrigin()
	if u.state.emitter.Space == SpaceLocal {
		world, stretch = u.state.drawnFrame(share)
	}
	moment := gpudata.Moment{
		World: world.forGPU(), Stretch: stretch.axes(), Now: [2]float32{u.state.now.High, u.state.now.Low},
		Share: share, Lag: (1 - share) * float32(u.state.clock.dt),
		Tint: [4]float32{float32(u.state.tint.R) / 255, float32(u.state.tint.G) / 255, float32(u.state.tint.B) / 255, float32(u.state.tint.A) / 255},
	}
	if u.state.emitter.Dimensions == 2 {
		moment.Turn = exact.Atan2(world.axes[0].Y, world.axes[0].X)
	}
	if u.state.mirrored {
		moment.Mirrored = 1
	}
	return moment
}

// uploadStep gives the GPU a step, with the particles born in it from an id on.
func (u *gpuUploader) uploadStep(first uint64, dt float32, fieldTime float64) {
	gpuState := u.gpuState
	store := u.store
	if gpuState.Lost || len(gpuState.Steps) == mostWaiting {
		*gpuState = gpudata.State{Lost: true}
		return
	}
	oldest := u.store.spawned
	if store.length > 0 {
		oldest = store.id(0)
	}
	first = max(first, oldest)
	step := gpudata.Step{
		Kept: int(first - oldest), Born: int(u.store.spawned - first), Now: [2]float32{u.state.now.High, u.state.now.Low},
		Gravity: u.state.gravity().axes(), DT: dt, AirDrag: u.state.emitter.AirDrag,
		Stretch: u.state.stretch().axes(), PushStretch: u.state.pushStretch().axes(),
	}
	step.Shift = u.moveGPUOrigin().axes()
	if before := len(gpuState.Forces); step.Kept > 0 {
		if !u.uploadForces(fieldTime) {
			*gpuState = gpudata.State{Lost: true}
			return
		}
		step.Forces = len(gpuState.Forces) - before
	}
	gpuState.Steps = append(gpuState.Steps, step)

	before := len(gpuState.Born)
	gpuState.Born = slices.Grow(gpuState.Born, step.Born)[:before+step.Born]
	born := gpuState.Born[before:]
	clear(born)
	for slot := store.search(first); slot < store.length; slot++ {
		u.encodeParticle(&born[store.id(slot)-first], slot)
	}
}

func (u *gpuUploader) gpuOrigin() Vec3 {
	return Vec3{u.gpuState.Origin[0], u.gpuState.Origin[1], u.gpuState.Origin[2]}
}

// moveGPUOrigin keeps the GPU's origin near the emitter, and gives what that adds to positions.
func (u *gpuUploader) moveGPUOrigin() (shift Vec3) {
	var wanted Vec3
	if u.state.far {
		wanted = u.state.inPlane(u.state.world.origin)
	}
	shift = u.gpuOrigin().Sub(wanted)
	if u.state.far && shift.Length() < float32(nearby*u.state.world.scale) {
		return Vec3{}
	}
	u.gpuState.Origin = wanted.axes()
	return shift
}

func (u *gpuUploader) encodeParticle(p *gpudata.Particle, slot int) {
	store := u.store
	four := func(x, y, z, w attribute) [4]float32 {
		return [4]float32{store.float(x, slot), store.float(y, slot), store.float(z, slot), store.float(w, slot)}
	}
	turnedFrom := rotation
	lastWidth := width
	lastTint := tint
	if u.store.remembered >= remembersRotation {
		turnedFrom = previousRotation
	}
	if u.store.endsSize {
		lastWidth = endWidth
	}
	if u.store.endsTint {
		lastTint = endTint
	}
	p.Position = four(positionX, positionY, positionZ, rotation)
	p.Velocity = four(velocityX, velocityY, velocityZ, spin)
	p.Previous = four(previousX, previousY, previousZ, turnedFrom)
	p.Acceleration = four(accelerationX, accelerationY, accelerationZ, drag)
	p.Life = four(bornHigh, bornLow, lifetime, frameDuration)
	p.Size = four(width, height, lastWidth, lastWidth+1)
	for axis, origin := range u.gpuState.Origin {
		p.Position[axis] = p.Position[axis] - origin + store.float(residualX+attribute(axis), slot)
		p.Previous[axis] -= origin
	}
	// A shader need not know infinity.
	p.Life[2] = min(p.Life[2], math.MaxFloat32/4)
	p.Opacity = store.float(opacity, slot)
	p.Appearance = [4]uint32{
		store.bits(tint, slot), store.bits(lastTint, slot), store.bits(serial, slot),
		store.bits(sequenceIndex, slot)<<16 | min(store.bits(frameOffset, slot), lastFrame),
	}
}

func (f frame) forGPU() gpudata.Basis {
	placed := gpudata.Basis{Origin: f.origin.axes(), Scale: f.scale}
	for i, axis := range f.axes {
		placed.Axes[i] = [4]float32{axis.X, axis.Y, axis.Z}
	}
	return placed
}

// uploadForces gives the GPU the fields as they stand at a time, and reports whether it can run them all.
func (u *gpuUploader) uploadForces(time float64) bool {
	b := Block{Time: time, Flat: u.state.emitter.Dimensions == 2}
	gpuState := u.gpuState
	for i := range u.state.emitter.Forces {
		force := &u.state.emitter.Forces[i]
		v := &u.state.emitter.Forces[i].Volume
		f := gpudata.Force{
			Anchor: u.state.anchorFrame(force.Anchor, u.gpuOrigin()).forGPU(), Centre: v.Position.axes(), Volume: float32(v.Kind), Reach: v.Size.axes(), Core: v.Core,
		}
		f.SetKey(u.state.rng.key(chooseEscape))
		if v.Kind == VolumeSphere {
			f.Reach[0] = v.Radius
		}
		field, ok := builtin[gpuField](force)
		if !ok {
			return false
		}
		gpuState.Forces = field.appendGPU(gpuState.Forces, f, b)
	}
	return true
}
