package gdx

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// An emitter holds the settings of a libGDX emitter, in its own units. What is inactive is zero.
type emitter struct {
	name               string
	delay, duration    span
	minCount, maxCount int

	emission, life, lifeOffset scaled
	xOffset, yOffset           scaled
	shape, side                string
	edges                      bool
	width, height              scaled

	xScale, yScale, velocity, angle, rotation, wind, gravity, transparency scaled
	// colors has red, green and blue for each of colorTimes.
	colors, colorTimes []float64

	attached, continuous, aligned, additive, premultiplied bool
	spriteMode                                             string
	images                                                 []string

	// unknown names the sections and keys that libGDX does not write.
	unknown []string
}

func parse(source *draft.Source) ([]*emitter, error) {
	blocks, err := split(source)
	if err != nil {
		return nil, err
	}
	emitters := make([]*emitter, len(blocks))
	for i, b := range blocks {
		emitters[i] = b.emitter()
		if b.fault != nil {
			return nil, b.fault
		}
	}
	return emitters, nil
}

func (b *block) emitter() *emitter {
	e := &emitter{name: b.name, images: b.images}
	if delay := b.needed(firstTitle); delay.active() {
		e.delay = delay.span("low")
	}
	e.duration = b.needed("Duration").span("low")
	count := b.needed("Count")
	e.minCount, e.maxCount = count.whole("min", math.MinInt32, math.MaxInt32), count.whole("max", 0, math.MaxInt32)
	e.emission = b.needed("Emission").scaled()
	e.life = b.needed("Life").scaled()
	e.lifeOffset = b.optional("Life Offset")
	e.xOffset, e.yOffset = b.optional("X Offset"), b.optional("Y Offset")

	shape := b.needed("Spawn Shape")
	shape.needed("shape")
	e.shape = shape.choice("shape", "point", "line", "square", "ellipse")
	e.edges = shape.flag("edges")
	e.side = shape.choice("side", "both", "top", "bottom")
	e.width, e.height = b.needed("Spawn Width").scaled(), b.needed("Spawn Height").scaled()

	e.xScale, e.yScale = b.needed("X Scale").scaled(), b.optional("Y Scale")
	e.velocity = b.optional("Velocity")
	e.angle = b.optional("Angle")
	e.rotation = b.optional("Rotation")
	e.wind = b.optional("Wind")
	e.gravity = b.optional("Gravity")

	tint := b.needed("Tint")
	e.colors = tint.list("colors")
	e.colorTimes = tint.timeline(len(e.colors), 3)
	e.transparency = b.needed("Transparency").scaled()
	e.transparency.relative = false

	options := b.needed("Options")
	for _, key := range []string{"attached", "continuous", "aligned", "additive"} {
		options.needed(key)
	}
	e.attached = options.flag("attached")
	e.continuous = options.flag("continuous")
	e.aligned = options.flag("aligned")
	e.additive = options.flag("additive")
	e.premultiplied = options.flag("premultipliedAlpha")
	options.flag("behind") // It does nothing in libGDX either.
	e.spriteMode = options.choice("spriteMode", "single", "random", "animated")

	e.unknown = b.unread()
	return e
}

func (b *block) unread() (names []string) {
	for _, s := range b.sections {
		if !s.is(imageTitle) && !slices.ContainsFunc(s.entries, func(e *entry) bool { return e.used }) {
			names = append(names, s.title)
			continue
		}
		for _, e := range s.entries {
			if !e.used && len(names) < maxKeys {
				names = append(names, s.title+"."+e.key)
			}
		}
	}
	return names
}

func (b *block) optional(title string) scaled {
	if s := b.find(title); s != nil && s.active() {
		return s.scaled()
	}
	return scaled{}
}

// active reads the switch of a section. Whatever stands below one that is off has no effect.
func (s *section) active() bool {
	s.needed("active")
	if s.flag("active") {
		return true
	}
	for _, e := range s.entries {
		e.used = true
	}
	return false
}

func (s *section) span(name string) span {
	return between(s.number(name+"Min"), s.number(name+"Max"))
}

func (s *section) scaled() scaled {
	v := scaled{active: true, low: s.span("low"), high: s.span("high"), independent: s.flag("independent")}
	s.needed("relative")
	v.relative = s.flag("relative")
	v.shares = s.list("scaling")
	v.times = s.timeline(len(v.shares), 1)
	return v
}

// timeline reads the times of a curve that has so many values, each time taking width of them.
func (s *section) timeline(values, width int) []float64 {
	times := s.list("timeline")
	if len(times)*width > values {
		s.fail(s.needed("timelineCount"), "is %d, but there are values for only %d", len(times), values/width)
	}
	// The editor lets a key slip just past its neighbour, which libGDX plays as a jump.
	latest := 0.0
	for i, time := range times {
		latest = min(max(latest, time), 1)
		times[i] = latest
	}
	return times
}
