package randomeffect

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Grouped gives a random effect with its emitters in random groups, up to three deep. Some groups wait for
// Trigger, and sub-emitters set some off. It has a seed of its own, so that it leaves other random choices alone.
func Grouped(flat *effect.Effect, seed uint64) *effect.Effect {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0x67726f7570)), parameters: flat.Parameters}
	g.extremeChance = pick(g, 0, 0, 0, 0.2)
	g.changeChance = pick(g, 0.15, 0.4, 0.8)
	fx := new(*flat)
	fx.Emitters = nil
	fullNames := map[effect.EmitterName]string{}
	var open []string
	for _, e := range flat.Emitters {
		open = open[:g.IntN(len(open)+1)]
		for e.Group = ""; ; {
			if len(open) > 0 {
				e.Group = open[len(open)-1]
			}
			if len(open) == 3 || len(fx.Emitters) > 0 && g.chance(0.55) {
				break
			}
			group := g.group(e.Group, len(fx.Emitters), fx.Duration)
			fx.Emitters = append(fx.Emitters, group)
			open = append(open, group.Name)
		}
		fullNames[effect.EmitterName(e.Name)] = effect.FullName(e.Group, e.Name)
		e.Name = effect.FullName(e.Group, e.Name)
		e.SubEmitters = slices.Clone(e.SubEmitters)
		fx.Emitters = append(fx.Emitters, e)
	}
	for _, row := range fx.Emitters {
		for i := range row.SubEmitters {
			row.SubEmitters[i].Emitter = effect.EmitterName(fullNames[row.SubEmitters[i].Emitter])
		}
	}
	return g.retargeted(repaired(fx))
}

func (g generator) group(holder string, number int, duration float64) effect.Emitter {
	group := effect.NewGroup("")
	g.fill(decl.Of[effect.Effect]().Field("emitters"), reflect.ValueOf(&group).Elem())
	group.Name = effect.FullName(holder, fmt.Sprint("group ", number))
	group.Group = holder
	group.Enabled = g.chance(0.95)
	group.Scale = effect.Scale{X: group.Scale.X, Y: group.Scale.X, Z: group.Scale.X}
	group.Trigger = pick(g, "", "", "", "", Trigger)
	if g.extremeChance == 0 {
		group.Start = pick(g, 0, 0, min(duration, 1)*g.Float64()/2)
		group.TimeScale = pick(g, 1, 1, 0.5+2*g.Float64())
		group.Duration = pick(g, 0, 0, duration, 0.05+g.Float64())
	}
	if group.Hold != nil {
		group.Hold = &effect.Hold{Start: group.Duration * g.Float64() / 2, End: group.Duration * (1 + g.Float64()) / 2, Skip: g.chance(0.5)}
	}
	if group.Duration == 0 {
		group.Hold = nil
	}
	return group
}

// retargeted has some sub-emitters set off the group round their emitter, where that is valid.
func (g generator) retargeted(fx *effect.Effect) *effect.Effect {
	graph := fx.Graph()
	for row := range fx.Emitters {
		for _, link := range graph.Children(row) {
			holders := slices.Collect(fx.Ancestors(link.Child))
			if len(holders) == 0 || g.chance(0.3) {
				continue
			}
			changed := decl.With(fx, link.Path().Key("emitter"), effect.EmitterName(fx.Emitters[pick(g, holders...)].Name))
			if len(changed.Validate()) == 0 {
				fx = changed
			}
		}
	}
	return fx
}

// SometimesGrouped is Effect for the first count seeds of a test, and Grouped for any after those.
func SometimesGrouped(random *rand.Rand, seed, count uint64) *effect.Effect {
	if seed < count {
		return Effect(random)
	}
	return Grouped(Effect(random), seed)
}
