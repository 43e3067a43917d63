package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A choice is one kind of random decision, with a series of numbers all its own: changing one
// setting leaves every other decision as it was. Saved effects depend on these numbers, so none may
// change. A behaviour declares its own choices, and a new one takes the next after choiceNames' last.
type choice uint8

const (
	chooseLifetime        choice = 0
	chooseSpeed           choice = 1
	chooseVelocityX       choice = 2
	chooseVelocityY       choice = 3
	chooseVelocityZ       choice = 4
	chooseBurstCount      choice = 16
	chooseForCaller       choice = 27
	chooseRate            choice = 28
	chooseParentsVelocity choice = 39
	chooseEscape          choice = 75
)

// An rng makes a simulation's random choices.
type rng struct {
	seeded uint64
	// keys is nil in a small simulation, which works each key out as it needs it.
	keys *[choiceCount]uint32
	// source, if set, is the caller's own, and stands in for every series.
	source func() float64
}

func (d *rng) seed(seed uint64) {
	d.seeded = seed
	if d.keys != nil {
		for c := range d.keys {
			d.keys[c] = exact.Key(seed, uint32(c))
		}
	}
}

// keepKeysFor keeps the keys from now on, if they take little memory beside so many particles.
func (d *rng) keepKeysFor(particles int) {
	const many = 256
	if d.keys == nil && particles >= many {
		d.keys = new([choiceCount]uint32)
		d.seed(d.seeded)
	}
}

// key names a choice's series.
func (d *rng) key(c choice) uint32 {
	if d.keys != nil {
		return d.keys[c]
	}
	return exact.Key(d.seeded, uint32(c))
}

// uniform gives a number in [0, 1).
func (d *rng) uniform(c choice, serial uint32) float32 {
	if d.source != nil {
		return d.uniformFromSource()
	}
	return exact.Roll(d.key(c), serial)
}

func (d *rng) uniformFromSource() float32 {
	const belowOne = 1 - 1.0/(1<<24)
	if value := float32(d.source()); value > 0 {
		return min(value, belowOne)
	}
	return 0
}

func (d *rng) pick(r Range, c choice, serial uint32) float32 {
	if !r.varies() {
		return r.low
	}
	return r.at(d.uniform(c, serial))
}

// pickAxes samples from three ranges, with three choices that follow one another.
func (d *rng) pickAxes(r *[3]Range, first choice, serial uint32) Vec3 {
	return Vec3{d.pick(r[0], first, serial), d.pick(r[1], first+1, serial), d.pick(r[2], first+2, serial)}
}

// pickOne gives one of count places, each as likely as the next.
func (d *rng) pickOne(count int, c choice, serial uint32) int {
	return int(float64(d.uniform(c, serial)) * float64(count))
}
