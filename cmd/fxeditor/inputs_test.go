package main

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"
)

const steered = `version: 1
duration: 2
hold: {start: 0, end: 1, skip: true}
parameters: [{name: size, value: 1, max: 9}, {name: team, type: color}, {name: aim, type: point}]
emitters:
  - {name: held, length: 1, rate: 10, lifetime: 99, size: {param: size}, tint: {param: team}, position: {param: aim}}
  - {name: hit, lifetime: 99, position: {x: 50}, size: 9, tint: '#ff0000', bursts: [{count: 3, trigger: impact}]}
`

func inSteeredProject(t *testing.T) {
	t.Helper()
	inProject(t)
	if err := os.WriteFile("bolt.fx.yaml", []byte(steered), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestDumpTakesTheInputsOfAGame(t *testing.T) {
	inSteeredProject(t)
	for flags, wants := range map[string][]string{
		"":               {`"held","count":30`, `"hit","count":0`},
		"--release 1.55": {`"held","count":15`},
		"--trigger impact@2 --trigger impact@0 --trigger impact@3": {`"hit","count":6`},
		"--set size=4 --set team=102030 --set aim=5,6":             {`"size":[4,4]`, `"tint":"#102030"`, `"position":[5,6,0]`},
	} {
		line := "dump bolt.fx.yaml --time 3 " + flags
		sought := output(t, line)
		for _, want := range wants {
			if !strings.Contains(sought, want) {
				t.Errorf("%q gives no %s in %.400s", flags, want, sought)
			}
		}
		if output(t, line+" --fps 47") != sought {
			t.Errorf("%q differs at 47 fps", flags)
		}
	}
}

func TestRenderFramesWhatATriggerFires(t *testing.T) {
	inSteeredProject(t)
	for flags, want := range map[string]bool{"": false, "--trigger impact@0.5": true} {
		picture, err := png.Decode(bytes.NewReader(rendered(t, "bolt.fx.yaml --time 1 --size 64x64 --background 000 "+flags)))
		if err != nil {
			t.Fatal(err)
		}
		red := false
		for i := range 64 * 64 {
			r, g, _, _ := picture.At(i%64, i/64).RGBA()
			red = red || r > 0x8000 && g == 0
		}
		if red != want {
			t.Errorf("%q: red is %v", flags, red)
		}
	}
}

func TestABadInputIsRefusedWithWhatWouldBeRight(t *testing.T) {
	inSteeredProject(t)
	for flags, want := range map[string]string{
		"--set size": "NAME=VALUE", "--trigger impact": "NAME@TIME", "--trigger 2": "NAME@TIME", "--trigger impact@-1": "NAME@TIME", "--release NaN": "--release must be",
		"--flip y": "--flip must be x or none",
	} {
		requireRefusal(t, "dump bolt.fx.yaml --time 1 "+flags, 2, want)
	}
	for flags, want := range map[string]string{
		"--set sise=1": `did you mean "size"`, "--set size=10": "from 0 to 9", "--set size=NaN": "from 0 to 9", "--set team=mauve": "a colour",
		"--set aim=1": "X,Y", "--set aim=1,inf": "X,Y", "--trigger impat@1": `did you mean "impact"`,
	} {
		requireRefusal(t, "dump bolt.fx.yaml --time 1 "+flags, 1, want)
	}
	requireRefusal(t, "render fx/good.fx.yaml -o a.png --time 1 --release 1", 1, "has no hold")
	requireRefusal(t, "dump fx/good.fx.yaml --time 1 --trigger a@1", 1, "has no triggers")
}

func TestDescribeListsTheInputs(t *testing.T) {
	inSteeredProject(t)
	const want = `{"name":"","description":"","dimensions":3,"loop":false,"hold":true,"parameters":[` +
		`{"name":"size","type":"number","value":1,"min":0,"max":9},{"name":"team","type":"color","color":"#ffffff"},` +
		`{"name":"aim","type":"point","point":[0,0,0]}],"triggers":["impact"],"events":[],"bloom":false,"soft":false,"distorts":false}` + "\n"
	if got := output(t, "describe bolt.fx.yaml --json"); got != want {
		t.Errorf("got %s", got)
	}
	if got := output(t, "describe bolt.fx.yaml"); !strings.Contains(got, `Trigger("impact")`) {
		t.Errorf("got %s", got)
	}
}
