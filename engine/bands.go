package engine

// Bands are the centre lines of trails, or of a ribbon's pieces: each from tail to head, in world space.
type Bands struct {
	Positions []Vec3
	// Distances say how far along its way each point lies, at scale 1. A point keeps its distance as the band moves on.
	Distances []float64
	// SkipDistances asks FillTrails to leave Distances empty, which is quicker.
	SkipDistances bool
	// Axes are the RibbonAxis as each point was born, if there is one.
	Axes []Vec3
	// Ends holds, for each band, the index after its last point.
	Ends []int
	// Particles, unless it is empty, has the particle of each point of a ribbon.
	Particles []int
	// Time is the moment shown, on a clock that never loops. Flat is set in 2D.
	Time float64
	Flat bool

	heads, next []int
}

// Particle gives the particle at a point of a ribbon.
func (b *Bands) Particle(point int) int {
	if len(b.Particles) == 0 {
		return point
	}
	return b.Particles[point]
}

// FillTrails is Fill for the particles' trails, one band each. Without a Trail there are none.
func (s *Simulation) FillTrails(b *Bands, from, to int, fraction float64) {
	share, lag := s.bands.beginBands(b, fraction)
	if s.bands.history != nil {
		s.bands.appendTrails(b, max(from, 0), min(to, s.store.length), lag)
	}
	s.bands.bandsToWorld(b, share)
	s.state.mirrorBands(b)
}

// FillRibbon is Fill for the ribbon, or for each parent's; see [Bands.Particle]. Without a Ribbon there is none.
func (s *Simulation) FillRibbon(b *Bands, fraction float64) {
	share, lag := s.bands.beginBands(b, fraction)
	if s.bands.ribbon != nil && s.state.attached != nil {
		s.bands.appendRibbons(b, share, lag)
	} else if s.bands.ribbon != nil {
		s.bands.appendRibbon(b, share, lag)
		s.bands.bandsToWorld(b, share)
	}
	s.state.mirrorBands(b)
}

func (bt *bandTracker) beginBands(b *Bands, fraction float64) (share float32, lag float64) {
	bt.store.sweep()
	share = bt.state.drawnShare(fraction)
	lag = float64(float64(1-share) * bt.state.clock.dt)
	b.Positions = b.Positions[:0]
	b.Distances = b.Distances[:0]
	b.Axes = b.Axes[:0]
	b.Ends = b.Ends[:0]
	b.Particles = b.Particles[:0]
	b.Time = bt.state.earlier + bt.state.time() - lag
	b.Flat = bt.state.emitter.Dimensions == 2
	return share, lag
}

func (bt *bandTracker) bandsToWorld(b *Bands, share float32) {
	if bt.state.emitter.Space == SpaceWorld {
		return
	}
	world, stretch := bt.state.drawnFrame(share)
	for i, p := range b.Positions {
		b.Positions[i] = world.point(p.times(stretch)).bound(farthest)
		if b.Flat {
			b.Positions[i].Z = 0
		}
	}
	for i, axis := range b.Axes {
		b.Axes[i] = world.axes.apply(axis)
	}
}

// A bandTracker keeps what trails and ribbons need to know of the past.
type bandTracker struct {
	state     *instance
	store     *store
	particles *particles
	// history and ribbon are nil without a Trail and a Ribbon.
	history *history
	ribbon  *Column[ribbonPoint]
}

func newBandTracker(s *Simulation) bandTracker {
	bands := bandTracker{state: &s.state, store: &s.store, particles: &s.particles}
	if points := s.state.emitter.Trail.Points; points > 0 {
		bands.history = &history{points: points}
		s.store.sideTables = append(s.store.sideTables, bands.history)
	}
	if s.state.emitter.Ribbon {
		bands.ribbon = NewColumn[ribbonPoint](s)
	}
	return bands
}

// rememberBands keeps what the next step would overwrite.
func (bt *bandTracker) rememberBands() {
	if bt.history != nil {
		bt.recordHistory()
	}
	if bt.ribbon != nil {
		bt.measureRibbon()
	}
}
