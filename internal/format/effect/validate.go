package effect

import (
	"fmt"
	"reflect"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A checker validates values against their declarations.
type checker struct {
	effect   *Effect
	problems Problems
	tally    tally
	// emitters gives the place of the first emitter with each name.
	emitters map[EmitterName]int
	// path and setting are those of the value being checked.
	path    decl.Path
	setting *decl.Setting
}

func (c *checker) fail(format string, args ...any) {
	if !c.problems.full() {
		c.problems = append(c.problems, Problem{Key: string(c.path), Message: fmt.Sprintf(format, args...)})
	}
}

// Validate gives every value that is out of range or at odds with another. The problems have keys
// but no places; [File.Locate] adds those.
func (e *Effect) Validate() Problems {
	c := &checker{effect: e, emitters: make(map[EmitterName]int, len(e.Emitters))}
	for i := len(e.Emitters) - 1; i >= 0; i-- {
		c.emitters[EmitterName(e.Emitters[i].Name)] = i
	}
	decl.Walk(e, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		c.path, c.setting = path, s
		switch {
		case c.problems.full(), c.tally.over:
		case s.Key == "name" && path.Parent().Parent() == emittersKey:
			checkText(c, c.row().OwnName())
		case s.Kind == decl.Value:
			codecOf(s).check(c, value)
		case s.Kind == decl.List:
			c.fits("items", value.Len(), int(s.Max), totalOfList(path))
		}
	})
	c.emitterNames()
	c.nesting()
	c.variant()
	c.parameters()
	c.holdWithin("hold", e.Hold, e.Duration)
	c.exports()
	c.subEmitterChains()
	if len(c.problems) == 0 {
		c.speeds()
	}
	if len(c.problems) == 0 {
		// The checks of totals wait for valid values, or they would report the same fault twice.
		c.capacity()
		c.fanOut()
		c.gameNames()
		c.workload()
	}
	return c.problems.capped()
}

// row gives the row that holds the value being checked.
func (c *checker) row() *Emitter {
	index, _ := c.path.IndexIn(emittersKey)
	return &c.effect.Emitters[index]
}

// count adds to one of the whole effect's totals.
func (c *checker) count(of total, more int) {
	if message := c.tally.add(of, more); message != "" {
		c.fail("%s", message)
	}
}

// fits checks a list's length against its own limit and against the whole effect's.
func (c *checker) fits(items string, length, limit int, of total) {
	if length > limit {
		c.fail("%s", tooMany(items, length, limit))
		return
	}
	c.count(of, length)
}

// hintedProblems is how many problems get a search among the effect's names, which may be slow.
const hintedProblems = 10

// hint gives the end of a message about a name that nothing has.
func (c *checker) hint(typed string, names []string) string {
	if len(c.problems) >= hintedProblems {
		return ""
	}
	return "; " + suggest.Hint(typed, each(names, suggest.Clip))
}

func (c *checker) emitterNames() {
	for i := range c.effect.Emitters {
		if name := c.effect.Emitters[i].Name; name != "" && c.emitters[EmitterName(name)] != i {
			c.path = EmitterPath(i).Key("name")
			c.fail("another emitter is already called %q; each needs its own name", name)
		}
	}
}

// EmitterPath gives the path of the emitter at index.
func EmitterPath(index int) decl.Path { return decl.Path("emitters").Index(index) }
