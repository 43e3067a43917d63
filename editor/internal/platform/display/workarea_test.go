package display

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

func TestTheRoomFitsTheWorkAreaAtAnyScale(t *testing.T) {
	least := fyne.NewSize(860, 420)
	for _, c := range []struct {
		width, height      int
		user, system, want float64
	}{
		{1920, 1040, 1, 1, 1},
		{1920, 1040, 1.25, 1, 1.3},
		{1920, 1040, 1.5, 1, 1.5},
		{1920, 1040, 1, 1.5, 1.5},
		{1920, 1040, 2, 1, 2},
		{1920, 1040, 3, 1, 2.2},
		{1366, 728, 1, 1.75, 1.5},
		{3840, 2080, 1.5, 2, 3},
		{800, 600, 1, 1, 0.9},
	} {
		s := screen{image.Rect(0, 0, c.width, c.height), c.system}
		user := s.scaleToHold(least, c.user)
		room, scale := s.room(user), fynecompat.CombinedScale(user, c.system)
		spareX, spareY := float64(c.width)-float64(room.Width)*scale, float64(c.height)-float64(room.Height)*scale
		if scale != c.want || room.Max(least) != room || spareX < 0 || spareX > 12 || spareY < 24 || spareY > 70 {
			t.Errorf("%+v: got %v at a scale of %g", c, room, scale)
		}
	}
}

func TestAWindowIsFittedToTheScreenThatShowsMostOfIt(t *testing.T) {
	both := []screen{{area: image.Rect(0, 30, 1920, 1080)}, {area: image.Rect(1920, 0, 3200, 720)}}
	for window, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(100, 100, 1540, 1000):   image.Rect(100, 100, 1540, 1000),
		image.Rect(600, 300, 2040, 1200):   image.Rect(480, 180, 1920, 1080),
		image.Rect(-120, -135, 2040, 1215): image.Rect(0, 30, 1920, 1080),
		image.Rect(1900, 0, 3340, 900):     image.Rect(1920, 0, 3200, 720),
	} {
		if got := fitInto(window, both); got != want {
			t.Errorf("%v went to %v, want %v", window, got, want)
		}
		if got := fitInto(window, nil); got != window {
			t.Errorf("with no screen, %v went to %v", window, got)
		}
	}
}
