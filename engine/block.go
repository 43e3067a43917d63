package engine

import "slices"

// A Block is some particles as a Field sees them: columns of one length, in the field's own frame.
// It is valid during the call.
type Block struct {
	// X to VZ are positions and velocities, for reading. AX, AY and AZ are accelerations, to add to.
	X, Y, Z, VX, VY, VZ, AX, AY, AZ []float32
	// Time is the shared clock at the end of the step or, for a simulation stepped alone, its own
	// at the start.
	Time float64
	// DT is the step's length.
	DT float32
	// Flat is set in 2D, where Z and VZ are 0 and AZ is ignored.
	Flat bool

	// windBudget is the share of each particle's velocity that winds may still take in this step. With more
	// than all of it they would overshoot, and at a long step blow up.
	windBudget []float32
	// rng and serials make the particles' random choices, and rounding is how far a position may be off.
	rng      *rng
	serials  []uint32
	rounding float32
	// followers is set if some of its particles may be in their parents' frames.
	followers bool
	// sited is set if some may have sites.
	sited  bool
	killed []int
	// killSpheres are those of the force being applied, and placedKillSpheres those of the forces before it.
	killSpheres       []killSphere
	placedKillSpheres []placedKillSphere
}

func (b *Block) begin(count int, time float64, dt float32, flat bool) {
	b.Time = time
	b.DT = dt
	b.Flat = flat
	b.rng = nil
	b.windBudget = slices.Grow(b.windBudget[:0], count)[:count]
	b.killed = b.killed[:0]
	b.killSpheres = b.killSpheres[:0]
	b.placedKillSpheres = b.placedKillSpheres[:0]
}

// flatten drops Z in 2D.
func (b *Block) flatten(v Vec3) Vec3 {
	if b.Flat {
		v.Z = 0
	}
	return v
}

// Len gives the number of particles.
func (b *Block) Len() int { return len(b.X) }

// Position gives where particle i is.
func (b *Block) Position(i int) Vec3 { return Vec3{b.X[i], b.Y[i], b.Z[i]} }

// Velocity gives particle i's velocity.
func (b *Block) Velocity(i int) Vec3 { return Vec3{b.VX[i], b.VY[i], b.VZ[i]} }

// Accelerate adds to particle i's acceleration.
func (b *Block) Accelerate(i int, a Vec3) {
	b.AX[i], b.AY[i], b.AZ[i] = b.AX[i]+a.X, b.AY[i]+a.Y, b.AZ[i]+a.Z
}

// Kill ends particle i.
func (b *Block) Kill(i int) { b.killed = append(b.killed, i) }

func (b *Block) columns() [9]*[]float32 {
	return [...]*[]float32{&b.X, &b.Y, &b.Z, &b.VX, &b.VY, &b.VZ, &b.AX, &b.AY, &b.AZ}
}
