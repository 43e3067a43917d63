package unity

import (
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

func (m *emitter) emission() {
	n := m.module("EmissionModule")
	e := &m.to
	perSecond, perUnit := readQuantity(n.Get("rateOverTime"), 0), readQuantity(n.Get("rateOverDistance"), 0)
	if n.Has("rate") {
		const byDistance = 1
		perSecond = readQuantity(n.Get("rate"), 0)
		if n.Get("m_Type").Int() == byDistance {
			perSecond, perUnit = exactly(0), perSecond
		}
	}
	// Unity picks a random rate afresh in each frame, which comes to its middle.
	e.Rate, e.RateOverTime = quantity{perSecond.at, perSecond.at, perSecond.corners}.mapped(positive).split()
	e.RatePerUnit = effect.Constant(midpoint(m.steady("Rate over Distance", perUnit.mapped(positive))))
	e.SmoothEmission = e.Emits()
	for _, b := range readBursts(n) {
		m.addBurst(b)
	}
}

func positive(x float64) float64 { return max(x, 0) }

// A burst is one as Unity has it. With no cycles it is endless.
type burst struct {
	time, cycles, interval, probability float64
	count                               quantity
}

func readBursts(n *serial.Node) (bursts []burst) {
	items := n.Get("m_Bursts").Items()
	for _, b := range items[:min(len(items), max(n.Get("m_BurstCount").IntOr(len(items)), 0), limits.Bursts)] {
		count := ranging(bounded(b.Get("minCount").Float()), bounded(b.Get("maxCount").Float()))
		if b.Has("countCurve") {
			count = readQuantity(b.Get("countCurve"), 0)
		}
		bursts = append(bursts, burst{
			time: b.Get("time").Float(), cycles: float64(b.Get("cycleCount").IntOr(1)), interval: b.Get("repeatInterval").Float(),
			probability: b.Get("probability").FloatOr(1), count: count,
		})
	}
	const oldSlots = 4
	for i := 0; n.Has("cnt0") && i < min(n.Get("m_BurstCount").Int(), oldSlots); i++ {
		slot := strconv.Itoa(i)
		least := bounded(n.Get("cnt" + slot).Float())
		count := ranging(least, bounded(n.Get("cntmax"+slot).FloatOr(least)))
		bursts = append(bursts, burst{time: n.Get("time" + slot).Float(), cycles: 1, probability: 1, count: count})
	}
	return bursts
}

func (m *emitter) addBurst(b burst) {
	length := m.clock.length
	if b.time >= length || b.probability <= 0 || len(m.to.Bursts) == limits.Bursts {
		return
	}
	time := max(b.time, 0)
	interval := min(max(b.interval, 1e-4), length)
	cycles := math.Ceil((length-time)/interval - 1e-4)
	if b.cycles > 0 {
		cycles = min(cycles, b.cycles)
	}
	count := ranging(b.count.low(time/length), b.count.high(time/length)).mapped(positive).number()
	if cycles > 1 {
		count = m.steady("Burst Count", b.count.mapped(positive))
	} else {
		cycles, interval = 1, 0
	}
	if b.probability < 1 {
		m.note(draft.Approximated, "Burst Probability", "the burst always fires, with a random count of about the same mean")
		mean := midpoint(count) * b.probability
		most := max(min(2*mean, count.Max), 1)
		count = effect.Number{Min: max(2*mean-most, 0), Max: most}
	}
	count = effect.Number{Min: math.Round(count.Min), Max: math.Round(count.Max)}
	if count.Max > 0 {
		m.to.Bursts = append(m.to.Bursts, effect.Burst{Time: time, Count: count, Interval: interval, Cycles: cycles})
	}
}

// standInForScript gives births to a system of a prefab in which nothing would start by itself.
func (m *emitter) standInForScript() {
	const count = 10
	if !m.to.Emits() && (m.drawsParticles() || m.drawsTrails() || len(m.children) > 0) {
		m.to.Bursts = []effect.Burst{{Count: effect.Constant(count), Cycles: 1}}
		m.note(draft.Changed, "Emission", "only a script gives it particles; a burst of %d stands in", count)
	}
}

func (m *emitter) lifetime() {
	e := &m.to
	life := readQuantity(m.initial().Get("startLifetime"), 5)
	if n := m.module("LifetimeByEmitterSpeedModule"); n != nil {
		factor := readQuantity(n.Get("m_Curve"), 1)
		life = life.multiplied(ranging(factor.low(0), factor.high(0)))
		m.note(draft.Approximated, "Lifetime by Emitter Speed", "lives are those of an emitter at rest")
	}
	e.Lifetime, e.LifetimeOverTime = life.mapped(func(x float64) float64 { return max(x, shortestTime) }).splitAtBirth()
	if e.Lifetime.Min >= largestValue {
		e.Lifetime = effect.Constant(math.Inf(1))
	}
	if m.particles.Get("ringBufferMode").Int() != 0 {
		m.note(draft.Approximated, "Ring Buffer Mode", "particles die at the end of their lifetime, and do not wait to be replaced")
	}
	if !m.isChild() && e.Rate.Max == 0 && len(e.Bursts) == 0 {
		m.note(draft.Changed, "Rate over Distance", "it is the only source of births, so nothing shows until the effect is moved")
	}
}

// meanLife is in seconds, and finite.
func (m *emitter) meanLife() float64 { return min(midpoint(m.to.Lifetime), longestTime) }

// fitCapacities gives each emitter room for what it can have alive, within its Max Particles.
func fitCapacities(all []*emitter) {
	fitted := map[*emitter]bool{}
	var fitOne func(m *emitter) float64
	fitOne = func(m *emitter) float64 {
		if fitted[m] {
			return float64(m.to.Capacity)
		}
		fitted[m] = true
		need := m.mostAlive()
		if m.isChild() {
			need = 0
			for _, link := range m.parents {
				need += fitOne(link.parent) * link.childrenAlive()
			}
		}
		// All share the effect's limit, and a trail's points have a lower one.
		most := min(max(m.initial().Get("maxNumParticles").IntOr(1000), 1), limits.Capacity/(4*len(all)))
		m.to.Capacity = int(min(max(math.Ceil(need), 1), float64(most)))
		if need > float64(most) && m.particles.Get("ringBufferMode").Int() == 0 {
			m.to.Overflow = effect.OverflowDrop
		}
		return float64(m.to.Capacity)
	}
	for _, m := range all {
		fitOne(m)
	}
}

// mostAlive bounds the particles that one playing of the system has at once.
func (m *emitter) mostAlive() float64 {
	e := &m.to
	// A birth and a death may fall in one step.
	window := min(e.Lifetime.Max, longestTime) + m.clock.pace/30
	laps := math.Ceil(window / m.clock.length)
	if !m.clock.loops {
		window = min(window, m.clock.length)
		laps = 1
	}
	alive := math.Ceil(e.Rate.Max * window)
	for _, b := range e.Bursts {
		cycles := b.Cycles * laps
		if b.Interval > 0 {
			cycles = min(cycles, math.Ceil(window/b.Interval)+1)
		}
		alive += b.Count.Max * cycles
	}
	if e.RatePerUnit.Max > 0 {
		return largestValue // It depends on how the game moves the effect.
	}
	return alive
}
