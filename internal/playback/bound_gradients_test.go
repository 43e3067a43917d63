package playback

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

const teamGradient = "[[0, '#222'], [0.4, TEAM, ease-in], [1, '#fff8']]"

var boundSettings = []string{
	"colorOverLife: " + teamGradient,
	"colorOverLife: {between: ['#fff', " + teamGradient + "]}",
	"colorBySpeed: " + teamGradient,
	"material: {gradientMap: " + teamGradient + "}",
	"render: {mode: trail, colorOverLength: " + teamGradient + "}",
	"render: {mode: trail, withQuad: true}, material: {gradientMap: " + teamGradient + "}",
	"render: {mode: ring, ring: {inner: {colorOverLife: TEAM}, outer: {colorOverLife: " + teamGradient + "}}}",
}

func compileTeam(t testing.TB, setting, team string) *Program {
	return compile(t, `
dimensions: 2
parameters: [{name: team, type: color, color: "#f00"}]
emitters: [{name: a, rate: 20, speed: 3, shape: {type: circle}, `+strings.ReplaceAll(setting, "TEAM", team)+"}]")
}

func frameOfAll(instances ...*Instance) *render.Frame {
	var builder render.Builder
	frame := builder.Begin(render.Camera{Height: 8})
	AddTo(&builder, instances...)
	return frame
}

func pixelsOf(frame *render.Frame) []uint8 {
	picture := image.NewRGBA(image.Rect(0, 0, 48, 48))
	new(raster.Renderer).Draw(picture, frame)
	return picture.Pix
}

var green = color.NRGBA{G: 255, A: 0xcc}

func TestBoundStopsDrawAsTheParametersColorWrittenOut(t *testing.T) {
	for _, setting := range boundSettings {
		t.Run(setting, func(t *testing.T) {
			program := compileTeam(t, setting, "{param: team}")
			in, other := at(program, 0.9), at(program, 0.9)
			red, written := pixelsOf(frameOfAll(at(compileTeam(t, setting, "'#f00'"), 0.9))), pixelsOf(frameOfAll(at(compileTeam(t, setting, "'#0f0c'"), 0.9)))
			equal(t, "the two colours look alike", slices.Equal(red, written), false)
			var before Snapshot
			in.Save(&before)
			in.SetColor("team", green)
			equal(t, "living particles take the colour", slices.Equal(pixelsOf(frameOfAll(in)), written), true)
			equal(t, "another instance keeps its own", slices.Equal(pixelsOf(frameOfAll(other)), red), true)
			mustSucceed(in.Restore(&before))
			equal(t, "a snapshot brings the old one back", slices.Equal(pixelsOf(frameOfAll(in)), red), true)
		})
	}
}

func TestSettingABoundStopEachFrameAllocatesNothing(t *testing.T) {
	for _, setting := range boundSettings {
		in := at(compileTeam(t, setting, "{param: team}"), 3)
		team := green
		frame := func() {
			team.R++
			in.SetColor("team", team)
			in.Advance(1.0 / 60)
			in.Frame(render.Camera{})
		}
		for range 120 {
			frame()
		}
		equal(t, "allocations with "+setting, testing.AllocsPerRun(30, frame), 0)
	}
}

func TestAPoolOfTeamColorsIsOneDrawUnlessItsGradientMapsDiffer(t *testing.T) {
	for setting, want := range map[string]int{boundSettings[0]: 1, boundSettings[3]: 2, boundSettings[4]: 1, boundSettings[5]: 4, boundSettings[6]: 1} {
		program := compileTeam(t, setting, "{param: team}")
		pool := []*Instance{at(program, 0.9), at(program, 0.9), at(program, 0.9), at(program, 0.9)}
		pool[2].SetColor("team", green)
		pool[3].SetColor("team", green)
		equal(t, "batches with "+setting, len(frameOfAll(pool...).Batches), want)
	}
}

func TestOneAxisOfAVectorFollowsItsParameter(t *testing.T) {
	in := compile(t, `
parameters: [{name: height, max: 10}]
emitters: [{name: a, space: local, bursts: [{count: 1}], position: {x: 2, y: {param: height}}}]`).Play()
	in.Advance(0.1)
	in.SetNumber("height", 7)
	in.Advance(0.1)
	isAt(t, in, 0, 2, 7)
}

func BenchmarkSettingABoundStop(b *testing.B) {
	in := at(compileTeam(b, boundSettings[0], "{param: team}"), 1)
	team := green
	for b.Loop() {
		team.R++
		in.SetColor("team", team)
	}
}
