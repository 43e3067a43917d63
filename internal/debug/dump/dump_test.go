package dump

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/fxeditor/fxeditor/internal/testing/playtest"
)

func TestJSONHasTheDocumentedKeysInOrder(t *testing.T) {
	in := playtest.At(playtest.Compile(t, `{fixedTimeStep: 0.25, emitters: [{name: flames, speed: 2, rotation: 90, bursts: [{time: 0, count: 1}]}, {name: off, enabled: false, rate: 9}]}`), 0.6)
	got, err := json.Marshal(Of(in, true))
	if err != nil {
		t.Fatal(err)
	}
	playtest.Equal(t, "dump", string(got), `{"time":0.5,"step":2,"checksum":"`+in.Checksum()+`","emitters":[{"name":"flames","count":1,"spawned":1,"particles":[`+
		`{"id":0,"age":0.5,"lifetime":1,"position":[0,1,0],"velocity":[0,2,0],"rotation":90,"size":[1,1],"opacity":1,"tint":"#ffffff","frame":0}]},`+
		`{"name":"off","count":0,"spawned":0,"particles":[]}]}`)
}

func TestOnlyAMeshOrRingWithItsOwnDepthShowsIt(t *testing.T) {
	for settings, want := range map[string]string{
		"render: {mode: mesh}, size: {z: 3}, endSize: 1":      "2",
		"render: {mode: ring}, size: 2, sizeOverLife: {z: 0}": "0",
		"render: {mode: mesh}, size: 2":                       "null",
		"size: {z: 3}":                                        "null",
	} {
		in := playtest.At(playtest.Compile(t, "{fixedTimeStep: 0.25, emitters: [{name: a, bursts: [{count: 1}], "+settings+"}]}"), 0.5)
		got, err := json.Marshal(Of(in, true).Emitters[0].Particles[0].Depth)
		playtest.Equal(t, "error", err, nil)
		playtest.Equal(t, settings, string(got), want)
	}
}

func TestAStreamedDumpIsTheDump(t *testing.T) {
	for _, text := range []string{`emitters: []`, `emitters: [{name: "a]}", rate: 9, lifetime: infinite}, {name: b}]`} {
		for _, withParticles := range []bool{false, true} {
			in := playtest.At(playtest.Compile(t, text), 1)
			var got bytes.Buffer
			playtest.Equal(t, "error", Write(&got, in, withParticles), nil)
			want, err := json.Marshal(Of(in, withParticles))
			playtest.Equal(t, "error in marshalling", err, nil)
			playtest.Equal(t, "text", got.String(), string(want)+"\n")
		}
	}
}
