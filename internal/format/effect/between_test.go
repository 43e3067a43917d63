package effect

import (
	"image/color"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestMisusedMixesAndBoundStopsAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"sizeOverLife: {between: [1, 2, 3]}":                   "must be two curves, as {between: [[0, 1, 0], [0, 2, 0]]}",
		"sizeOverLife: {between: 1}":                           "must be two curves",
		"sizeOverLife: {between: [1, {between: [1, 2]}]}":      "cannot hold another between",
		"sizeOverLife: {between: [{x: 1}, {x: 2}]}":            "put it within each",
		"opacityOverLife: {between: [1, 2], multiplier: 2}":    "multiplier",
		"opacityOverLife: {between: [[], 1]}":                  "each needs at least one key",
		"opacityOverLife: [{param: heat}, 0]":                  "a curve's key cannot follow a parameter",
		"dragOverLife: {between: [1, -1]}":                     "-1",
		"colorOverLife: {between: ['#fff']}":                   "must be two gradients",
		"colorOverLife: [{param: heat}]":                       `needs a color, but the parameter "heat" is a number`,
		"colorOverLife: {between: ['#fff', {param: team}]}":    `no color parameter called "team"`,
		"material: {gradientMap: {between: ['#fff', '#000']}}": "must be one gradient, not between two, as all the particles share it",
	} {
		got := problemsOf(t, withHeat(setting)).Error()
		if !strings.Contains(got, want) || !strings.HasPrefix(got, "a.fx.yaml:3:") {
			t.Errorf("%s gave %q, want line 3 and %q", setting, got, want)
		}
	}
}

func TestALinkSetsBoundStops(t *testing.T) {
	red, blue := color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 255, A: 255}
	for set, want := range map[string]struct {
		first, mapped curves.Stop
		second        *curves.Stop
	}{
		"{}":                       {first: curves.Stop{Color: red}, mapped: curves.Stop{Color: red}},
		"{team: '#00f'}":           {first: curves.Stop{Color: blue}, mapped: curves.Stop{Color: blue}},
		"{team: {param: side}}":    {first: curves.Stop{Param: "side"}, mapped: curves.Stop{Param: "side"}},
		"{team: ['#f00', '#00f']}": {curves.Stop{Color: red}, curves.Stop{Color: color.NRGBA{R: 128, B: 128, A: 255}}, &curves.Stop{Color: blue}},
	} {
		file, err := folder{
			"main.fx.yaml": "parameters: [{name: side, type: color}]\nemitters: [{name: hit, effect: hit.fx.yaml, set: " + set + "}]",
			"hit.fx.yaml": `
parameters: [{name: team, type: color, color: "#f00"}]
emitters: [{name: a, colorOverLife: [{param: team}, "#000"], material: {gradientMap: {param: team}}}]`,
		}.open()
		if err != nil {
			t.Fatal(err)
		}
		e := &file.Effect.Emitters[1]
		life := e.ColorOverLife
		if life.Stops[0] != want.first || e.Material.GradientMap.Stops[0] != want.mapped ||
			(life.Other == nil) != (want.second == nil) || life.Other != nil && life.Other.Stops[0] != *want.second {
			t.Errorf("set: %s gave %+v, with %+v, and the map %+v", set, life, life.Other, e.Material.GradientMap)
		}
	}
}

func TestRenamingAParameterReachesBothGradientsAndLeavesTheOriginal(t *testing.T) {
	file, err := Parse("a.fx.yaml", []byte("parameters: [{name: team, type: color}]\nemitters: [{name: a, colorOverLife: {between: [{param: team}, {param: team}]}}]"))
	if err != nil {
		t.Fatal(err)
	}
	renamed := file.Effect.Rebound(map[string]Rebinding{"team": Renaming("side")})
	for want, fx := range map[string]*Effect{"team": file.Effect, "side": renamed} {
		if g := fx.Emitters[0].ColorOverLife; g.Stops[0].Param != want || g.Other.Stops[0].Param != want {
			t.Errorf("got %+v and %+v, want both bound to %s", g, g.Other, want)
		}
	}
}
