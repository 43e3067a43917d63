package backstage

// Bands are the centre lines of trails, or of a ribbon's pieces: each from tail to head, in world space.
type Bands[Vec3 any] struct {
	Positions []Vec3
	// Distances say how far along its way each point lies, at scale 1. A point keeps its distance as the band moves on.
	Distances []float64
	// Axes are the RibbonAxis as each point was born, if there is one.
	Axes []Vec3
	// Ends holds, for each band, the index after its last point.
	Ends []int
	// Time is the moment shown, on a clock that never loops. Flat is set in 2D.
	Time float64
	Flat bool
}

// A BandDoor is the part of a Door that fills Bands.
type BandDoor[Vec3 any] interface {
	FillTrails(b *Bands[Vec3], from, to int, fraction float64)
	FillRibbon(b *Bands[Vec3], fraction float64)
}

// FillTrails is an *engine.Simulation's Fill for its trails, one band each. Without a Trail there are none.
func (b *Bands[Vec3]) FillTrails(simulation any, from, to int, fraction float64) {
	Of(simulation).(BandDoor[Vec3]).FillTrails(b, from, to, fraction)
}

// FillRibbon is Fill for its ribbon, in which point i is particle i. Without a Ribbon there is none.
func (b *Bands[Vec3]) FillRibbon(simulation any, fraction float64) {
	Of(simulation).(BandDoor[Vec3]).FillRibbon(b, fraction)
}
