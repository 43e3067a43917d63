package effect

import (
	"fmt"
	"reflect"

	"github.com/fxeditor/fxeditor/internal/decl"
)

// A checker holds values against their declarations.
type checker struct {
	effect   *Effect
	problems Problems
	// path and setting are those of the value being checked.
	path    decl.Path
	setting *decl.Setting
}

func (c *checker) fail(format string, args ...any) {
	if len(c.problems) < maxProblems {
		c.problems = append(c.problems, Problem{Key: string(c.path), Message: fmt.Sprintf(format, args...)})
	}
}

// Validate gives every value that is out of range or at odds with another. The problems have keys
// but no places; [File.Locate] adds those.
func (e *Effect) Validate() Problems {
	c := &checker{effect: e}
	decl.Walk(e, func(path decl.Path, s *decl.Setting, value reflect.Value) {
		c.path, c.setting = path, s
		switch {
		case s.Kind == decl.Value:
			codecOf(s.Type).check(c, value)
		case s.Kind == decl.List && float64(value.Len()) > s.Max:
			c.fail("%s", tooMany(s, value.Len()))
		}
	})
	c.emitterNames()
	c.parameters()
	c.hold()
	c.exports()
	c.subEmitterCycles()
	return c.problems
}

func tooMany(list *decl.Setting, count int) string {
	return fmt.Sprintf("has %d items; the most is %s", count, formatFloat(list.Max))
}

func (c *checker) emitterNames() {
	seen := map[string]bool{}
	for i := range c.effect.Emitters {
		name := c.effect.Emitters[i].Name
		if seen[name] && name != "" {
			c.path = decl.Path("emitters").Index(i).Key("name")
			c.fail("another emitter is already called %q; each needs its own name", name)
		}
		seen[name] = true
	}
}
