package gdx

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// Read converts a libGDX effect.
func Read(source *draft.Source) (*draft.Draft, error) {
	emitters, err := parse(source)
	if err != nil {
		return nil, err
	}
	d := draft.New(source)
	d.Effect.Dimensions = 2
	d.Effect.PixelsPerUnit = 1
	period := planTime(d.Effect, emitters)
	for _, from := range emitters {
		blank := decl.New[effect.Emitter]()
		blank.Name = from.name
		d.Add(blank)
		c := conversion{draft: d, from: from, to: &d.Effect.Emitters[len(d.Effect.Emitters)-1]}
		c.schedule(period)
		c.emission()
		c.lifetime()
		c.place()
		c.space()
		c.motion()
		c.rotation()
		c.size(c.images())
		c.colour()
		for _, name := range from.unknown {
			c.note(draft.LeftOut, name, "libGDX has no such setting")
		}
	}
	return d, nil
}

// A conversion makes one emitter of ours from one of libGDX's.
type conversion struct {
	draft *draft.Draft
	from  *emitter
	to    *effect.Emitter

	// cycles are the stretches of the effect in which it emits, as shares of the duration.
	cycles []cycle
	// life is a particle's mean lifetime, in seconds.
	life float64
	// tilt is how far the emitter is turned for its shape's sake, which all else must undo.
	tilt float64
}

func (c *conversion) note(verdict draft.Verdict, setting, format string, args ...any) {
	c.draft.Note(verdict, c.to.Name+": "+setting, format, args...)
}

// factored gives a value as a range and the curve that multiplies it, and reports what that loses.
func (c *conversion) factored(title string, v scaled) (effect.Number, curves.Curve) {
	peak, shape, exact := v.factored()
	if !exact {
		c.note(draft.Approximated, title, "one random value follows the curve, where libGDX draws low and high apart; the mean is the same")
	}
	return peak.number(), shape
}

func (c *conversion) space() {
	switch stretched := c.to.Scale.X != c.to.Scale.Y || !c.to.ScaleOverTime.X.IsZero() || !c.to.ScaleOverTime.Y.IsZero(); {
	case c.from.attached && stretched:
		c.note(draft.LeftOut, "attached", "in local space the scale of the spawn shape would stretch the motion too")
	case c.from.attached:
		c.to.Space = effect.SpaceLocal
	}
}

// size takes the drawn shape of the image: its width and height for a scale of 1.
func (c *conversion) size(drawn proportions) {
	x := c.from.xScale
	y := c.from.yScale
	to := c.to
	if _, _, exact := x.factored(); !exact && x.ramps() && !x.relative && !y.active {
		to.Size.X = x.at(0).number()
		to.EndSize = &effect.Size{X: x.at(1).number()}
	} else {
		to.Size.X, to.SizeOverLife.X = c.factored("X Scale", x)
	}
	across := to.SizeOverLife.X
	upright := across
	height := drawn.height * drawn.aspect
	if y.active {
		to.Size.Y, upright = c.factored("Y Scale", y)
		to.Size.PerAxis = true
		height = drawn.height
	}
	// The aspect goes in the curves, as a width and a height with ranges would be sampled independently.
	to.SizeOverLife.X = multiplied(across, drawn.width)
	if height != drawn.width || y.active && (!across.IsZero() || !upright.IsZero()) {
		to.SizeOverLife.Y = multiplied(upright, height)
		to.SizeOverLife.PerAxis = true
	}
}

func multiplied(c curves.Curve, factor float64) curves.Curve {
	if factor == 1 {
		return c
	}
	if c.IsZero() {
		return curves.Constant(factor)
	}
	scaled := curves.Curve{}
	for _, key := range c.Keys {
		scaled.Keys = append(scaled.Keys, curves.Key{Time: key.Time, Value: key.Value * factor})
	}
	return scaled
}

func (c *conversion) colour() {
	from, to := c.from, c.to
	to.Opacity, to.OpacityOverLife = c.factored("Transparency", from.transparency)
	if from.additive {
		to.Blend = effect.BlendAdditive
	}
	var stops []curves.Stop
	plain := true
	for i, time := range from.colorTimes {
		stop := curves.Stop{Time: time}
		stop.Color.R, stop.Color.G, stop.Color.B, stop.Color.A = level(from.colors[3*i]), level(from.colors[3*i+1]), level(from.colors[3*i+2]), 255
		stops = append(stops, stop)
		plain = plain && stop.Color == stops[0].Color
	}
	if plain {
		to.Tint = effect.Color{From: stops[0].Color, To: stops[0].Color}
	} else {
		to.ColorOverLife.Stops = stops
	}
}

func level(share float64) uint8 { return uint8(min(max(share, 0), 1)*255 + 0.5) }
