package forces

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestPartsOfAForceFollowItsDeclarations(t *testing.T) {
	for _, c := range []struct {
		force effect.Force
		want  string
	}{
		{effect.Force{Type: effect.ForceTurbulence}, "frequency"},
		{effect.Force{Type: effect.ForceWind}, "velocity"},
		{effect.Force{Type: effect.ForceVortex}, "position axis"},
		{effect.Force{Type: effect.ForceRadial}, "position"},
		{effect.Force{Type: effect.ForceRadial, Falloff: effect.FalloffLinear, KillRadius: effect.Constant(1)}, "position radius killRadius"},
		{effect.Force{Type: "undeclared", KillRadius: effect.Constant(1)}, ""},
	} {
		var got []string
		for _, key := range []string{"frequency", "velocity", "position", "axis", "noSuchKey"} {
			if Uses(&c.force, key) {
				got = append(got, key)
			}
		}
		for _, radius := range Radii(&c.force) {
			if !radius.Off() {
				got = append(got, radius.Setting.Key)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s has %q, want %q", c.force.Type, got, c.want)
		}
	}
}

func TestAForceIsCentredExactlyWhenItUsesItsPosition(t *testing.T) {
	for _, choice := range decl.Of[effect.Force]().Field("type").Choices {
		force := decl.New[effect.Force]()
		force.Type = effect.ForceType(choice)
		if uses := Uses(&force, "position"); force.Centred() != uses {
			t.Errorf("%s: centred is %v, but position is in use: %v", choice, force.Centred(), uses)
		}
	}
}
