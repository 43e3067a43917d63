package document

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// EmittersPath is the path of the effect's list of emitters.
const EmittersPath decl.Path = "emitters"

// EmitterIndex returns which emitter path lies within, if any.
func EmitterIndex(path decl.Path) (index int, ok bool) { return path.IndexIn(EmittersPath) }

// starterEmitter returns an emitter that shows something at once.
func starterEmitter(name string) effect.Emitter {
	e := effect.NewEmitter(name)
	e.Rate = effect.Constant(30)
	e.SmoothEmission = true
	e.Shape.Type = effect.ShapeCone
	e.Shape.Radius = effect.Constant(0.1)
	e.Speed = effect.Number{Min: 1, Max: 2}
	e.Lifetime = effect.Number{Min: 1, Max: 1.5}
	e.Size.X = effect.Constant(0.25)
	e.OpacityOverLife = curves.Even(curves.Linear, 1, 0)
	return e
}

// AddEmitter appends an emitter, and returns its index.
func (d *Document) AddEmitter() int {
	return d.insertEmitter(len(d.current.Emitters), starterEmitter(d.freeName("emitter")))
}

// DuplicateEmitter puts a copy after the emitter at index, and returns its index.
// The copy has a seed of its own, or its particles would hide behind the first's.
func (d *Document) DuplicateEmitter(index int) int {
	twin := d.current.Emitters[index]
	seed := twin.OwnSeed()
	for seed == twin.OwnSeed() {
		seed = rand.Int64N(100_000)
	}
	twin.Name = d.freeName(twin.Name)
	twin.Seed = &seed
	return d.insertEmitter(index+1, twin)
}

// DeleteEmitter removes the emitter at index, and the sub-emitters that set it off.
func (d *Document) DeleteEmitter(index int) {
	emitters := withChildRenamed(d.current.Emitters, d.current.Emitters[index].Name, "")
	d.setEmitters(index, slices.Delete(emitters, index, index+1))
}

// MoveEmitter changes the order of drawing, so that the emitter at from is at to.
func (d *Document) MoveEmitter(from, to int) {
	others := slices.Delete(slices.Clone(d.current.Emitters), from, from+1)
	d.setEmitters(to, slices.Insert(others, to, d.current.Emitters[from]))
}

// RenameEmitter renames the emitter at index. It writes the seed out first, since
// the default seed comes from the name and the particles must stay as they are.
func (d *Document) RenameEmitter(index int, name string) error {
	renamed := d.current.Emitters[index]
	name = strings.TrimSpace(name)
	switch {
	case name == renamed.Name:
		return nil
	case name == "":
		return errors.New("an emitter needs a name")
	case d.hasEmitter(name):
		return fmt.Errorf("another emitter is called %q", name)
	}
	emitters := withChildRenamed(d.current.Emitters, renamed.Name, name)
	emitters[index].Name = name
	emitters[index].Seed = new(renamed.OwnSeed())
	d.setEmitters(index, emitters)
	return nil
}

// insertEmitter returns index or, if the effect has no room, the index before.
func (d *Document) insertEmitter(index int, e effect.Emitter) int {
	if !d.setEmitters(index, slices.Insert(slices.Clone(d.current.Emitters), index, e)) {
		return index - 1
	}
	return index
}

func (d *Document) setEmitters(changed int, emitters []effect.Emitter) (accepted bool) {
	defer d.EndGesture()
	return d.Replace(effect.EmitterPath(changed), decl.With(d.current, EmittersPath, emitters))
}

func (d *Document) hasEmitter(name string) bool {
	return slices.ContainsFunc(d.current.Emitters, func(e effect.Emitter) bool { return e.Name == name })
}

func (d *Document) freeName(name string) string { return freeName(name, d.hasEmitter) }

// freeName returns name, or else the first of "name 2", "name 3"… not yet taken.
func freeName(name string, taken func(string) bool) string {
	stem := strings.TrimSpace(strings.TrimRight(name, "0123456789"))
	for n := 2; taken(name); n++ {
		name = strings.TrimSpace(fmt.Sprintf("%s %d", stem, n))
	}
	return name
}
