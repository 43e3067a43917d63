package effect

import (
	"slices"
	"strings"
	"testing"
)

func TestTypedPathsAreFoundAndChangedWhereverTheyStand(t *testing.T) {
	const text = `Extends: old/base.fx.yaml # a variant
description: not/a/path.png
overrides:
  a.b.render.band-texture: old/band.png
  c.material: {mask: {texture: old/mask.png}}
emitters:
  - {name: texture, texture: "builtin:star", shape: {mesh: old/rock.obj}, palette: "#f00"}
  - emitters: [{effect: old/part.fx.yaml, set: {texture: 1}}]
exports:
  - {path: old/out.png, palette: old/colours.gpl}
`
	want := []TypedPath{
		{"old/base.fx.yaml", LinkPath}, {"old/band.png", AssetPath}, {"old/mask.png", AssetPath}, {"old/rock.obj", AssetPath},
		{"old/part.fx.yaml", LinkPath}, {"old/out.png", OutputPath}, {"old/colours.gpl", AssetPath},
	}
	if got, err := TypedPaths("", []byte(text)); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	got, err := WithTypedPaths("", []byte("\ufeff"+text), func(p TypedPath) string { return strings.Replace(p.Name, "old", "new", 1) })
	if err != nil || string(got) != "\ufeff"+strings.ReplaceAll(text, "old/", "new/") {
		t.Errorf("got %v and\n%s", err, got)
	}
}
