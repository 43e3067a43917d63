package main

import (
	"image/color"
	"log"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

const dt = 1.0 / 30

// A trace lists what was seen, in order.
type trace []any

func (t *trace) add(values ...any) { *t = append(*t, values...) }

func (t *trace) addVectors(vectors ...engine.Vec3) {
	for _, v := range vectors {
		t.add(float64(v.X), float64(v.Y), float64(v.Z))
	}
}

func (t *trace) addEvent(e player.Event) {
	t.add(e.Kind.String(), e.Name, e.Emitter, strconv.FormatUint(e.ID, 10), e.Time)
	t.addVectors(e.Position, e.Velocity, e.Normal)
}

func described(e *player.Effect) (t trace) {
	t.add(e.Name(), e.PixelsPerUnit(), e.Dimensions(), e.Duration(), e.Loops())
	for _, name := range slices.Concat(e.Triggers(), e.EventNames(), e.Emitters()) {
		t.add(name)
	}
	for _, p := range e.Parameters() {
		t.add(p.Name, p.Type)
		switch p.Type {
		case player.ParameterNumber:
			t.add(p.Number, p.Min, p.Max)
		case player.ParameterColor:
			t.add(p.Color.R, p.Color.G, p.Color.B, p.Color.A)
		case player.ParameterPoint:
			t.addVectors(p.Point)
		}
	}
	if camera, ok := e.Camera(); ok {
		t.addVectors(camera.Position, camera.Target)
		if camera.Height > 0 {
			t.add(float64(camera.Height))
		} else {
			t.add(float64(camera.FieldOfView))
		}
	}
	return t
}

func plain(e *player.Effect) (t trace) {
	in := e.Play()
	for range 45 {
		in.Advance(dt)
		t.add(in.Checksum())
	}
	return t
}

func steered(e *player.Effect) (t trace) {
	in := e.Play(player.Seed(1<<40+7), player.Flipped(true), player.Placed(engine.Transform{
		Position: engine.Vec3{X: 0.1, Y: 0.2, Z: 0.3}, Orientation: engine.Orientation{X: 0.1, Y: 0.2, Z: 0.3, W: 0.9}, Scale: 1.5,
	}))
	in.SetCollision(&engine.HeightField{Origin: engine.Point{X: -4, Y: 0.1, Z: -2}, Spacing: 4, Columns: 3, Heights: []float32{0, 1, 0.5, 1, 2, 0}})
	in.Listen(player.EventDeath | player.EventCollision)
	play := func(frames int) {
		for range frames {
			in.Advance(dt)
		}
		events := slices.Collect(in.Events())
		t.add(in.Checksum(), in.Time(), in.Count(), in.CountOf(e.Emitters()[0]), in.Finished(), in.Flipped(), len(events))
		if len(events) > 0 {
			t.addEvent(events[len(events)-1])
		}
		if low, high, ok := in.Bounds(); ok {
			t.addVectors(low, high)
		}
	}
	play(3)
	for _, p := range e.Parameters() {
		in.SetNumber(p.Name, (p.Min+3*p.Max)/4)
		in.SetColor(p.Name, color.NRGBA{R: 250, G: 120, B: 30, A: 200})
		in.SetPoint(p.Name, engine.Vec3{X: 1, Y: 2, Z: 0.5})
	}
	for _, name := range e.Triggers() {
		in.Trigger(name)
	}
	in.MoveTo(1, 0.5, -1)
	play(6)
	var saved player.Snapshot
	in.Save(&saved)
	in.SetFlip(false)
	in.SetScale(0.7)
	in.SetDensity(0.5)
	in.SetQuality(player.QualityLow)
	in.Shift(3, 2, 1)
	play(6)
	in.Stop()
	play(3)
	in.Resume()
	in.TeleportTo(-1, 0, 2)
	play(3)
	if err := in.Restore(&saved); err != nil {
		log.Fatal(err)
	}
	t.add(in.Seek(1.1))
	in.Release()
	play(6)
	in.Kill()
	play(1)
	in.Restart()
	play(3)
	placed := in.Transform()
	t.addVectors(placed.Position)
	t.add(placed.Orientation.X, placed.Orientation.Y, placed.Orientation.Z, placed.Orientation.W, float64(placed.Scale))
	return t
}

func inWorld(e *player.Effect) (t trace) {
	w := player.NewWorld()
	w.SetPixelsPerUnit(50)
	w.SetBudget(60)
	w.SetTimeScale(1.5)
	w.SetQuality(player.QualityMedium)
	solid := []bool{true, false, true, true, true, false}
	tiles := &engine.TileMap{
		Origin: engine.Point{X: -4, Y: 6}, TileSize: 3, Columns: 3, Rows: 2,
		Solid: func(column, row int) bool { return solid[row*3+column] },
	}
	w.SetCollision(tiles)
	handles := []player.Handle{w.Play(e), w.Play(e, player.At(1, 2, 0))}
	var anchor engine.Transform
	handles[0].Attach(&anchor)
	handles[1].SetTimeScale(0.5)
	handles[1].Listen(player.EventBirth)
	for frame := range 16 {
		anchor.Position.X = float32(frame) / 8
		switch frame {
		case 6:
			solid[1] = true
			w.Shift(1, 0, 0)
			tiles.Origin.X++
		case 12:
			handles[1].Kill()
		}
		w.Advance(dt)
		events := slices.Collect(w.Events())
		t.add(handles[0].Checksum(), handles[1].Checksum(), handles[1].Alive(), w.Count(), w.Particles(), len(events))
		if len(events) > 0 {
			t.add(slices.Index(handles, events[0].Handle))
			t.addEvent(events[0].Event)
		}
	}
	return t
}
