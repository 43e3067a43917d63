package effect

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestRenderRefusesWhatItCannotFollow(t *testing.T) {
	fx := New()
	fx.Emitters = []Emitter{decl.New[Emitter]()}
	fx.Emitters[0].Name = "a"
	for key, c := range map[string]struct {
		value any
		want  string
	}{
		"tilt":     {Vector{Param: "aim"}, "cannot be bound"},
		"spinAxis": {Vector{X: Number{Param: "heat"}}, "cannot be bound"},
		"normal":   {Vector{Param: "aim"}, "cannot be bound"},
		"axis":     {Vector{Param: "aim"}, "cannot be bound"},
		"pivot":    {Vector{Y: Number{Max: 1}}, "not a range"},
		"interval": {TimeStep(0), "cannot be off"},
	} {
		problems := decl.With(fx, decl.Path("emitters[0].render").Key(key), c.value).Validate()
		if len(problems) != 1 || !strings.Contains(problems[0].Message, c.want) {
			t.Errorf("%s: got %v, want %q", key, problems, c.want)
		}
	}
}
