package diagnose

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// group finds what keeps all of an enabled group or link from playing.
func (f *findings) group(fx *effect.Effect, row int, role *effect.Role) {
	at := effect.EmitterPath(row)
	group := &fx.Emitters[row]
	if fx.End(row) == row+1 {
		f.warn(at, "%q holds no emitters, so it shows nothing", group.Name)
	}
	if left := role.Timing.Duration - role.Delay; !role.Carries && !role.Endless && left > 0 && group.Start >= left {
		f.warn(at.Key("start"), "never comes: a %s must start before the duration, %g s", group.Kind, left)
	}
}

// onItsOwn gives a member with the capacity that it plays with, in an effect that has its group's timing.
func onItsOwn(fx *effect.Effect, row int, role *effect.Role) (*effect.Effect, *effect.Emitter) {
	timed := *fx
	timed.Duration, timed.Loop, timed.Hold = role.Timing.Duration, role.Timing.Loop, role.Timing.Hold
	if role.Endless {
		timed.Duration = limits.Duration
	} else if role.Delay < timed.Duration {
		timed.Duration -= role.Delay
	}
	member := fx.Emitters[row]
	member.Capacity = role.Capacity
	return &timed, &member
}

// playings finds a group that its parents never set off.
func (c *emitterCheck) playings() {
	program := c.trial.program
	parents, members := program.Graph().Parents(c.index), program.Graph().Carried(c.index)
	born := func(i int) bool { return c.trial.records[i].born > 0 }
	certain := func(i int) bool {
		e := program.Role(i)
		return e.Enabled && e.IsEmitter() && e.Start == 0 && len(e.Outer) == 0 &&
			slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger == "" && b.Time == 0 && least(b.Count) > 0 })
	}
	if c.trial.whole && len(parents) > 0 && slices.ContainsFunc(members, certain) && !slices.ContainsFunc(members, born) {
		c.childWithoutBirths(parents[0])
	}
}

// groupDecidesBirths reports whether a group round an emitter would explain its having no births.
func (c *emitterCheck) groupDecidesBirths() bool {
	for group := range c.trial.effect().Ancestors(c.index) {
		if c.trial.program.Role(group).Carries || c.explained(effect.EmitterPath(group).Key("start")) {
			return true
		}
	}
	return false
}

// hiddenByGroup reports whether a group round an emitter that does not show may be the cause, and says so if it is.
func (c *emitterCheck) hiddenByGroup() bool {
	fx := c.trial.effect()
	for row := range fx.Ancestors(c.index) {
		group := &fx.Emitters[row]
		at := effect.EmitterPath(row)
		switch tint := group.Tint; {
		case tint.Param+group.Scale.X.Param != "":
		case c.visibility == transparent && tint.From.A|tint.To.A == 0:
			c.showsNothing(at.Key("tint"), "the tint of "+group.Name+" is clear")
		case c.visibility == unlit && isBlack(tint.From) && isBlack(tint.To):
			c.showsNothing(at.Key("tint"), "the tint of "+group.Name+" is black")
		case group.Scale.X == effect.Number{}:
			c.showsNothing(at.Key("scale"), "the scale of "+group.Name+" is 0")
		default:
			continue
		}
		return true
	}
	return false
}
