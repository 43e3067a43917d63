package movie

import (
	"context"
	"image"
	"runtime"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// mostBytesInFlight keeps a machine with many cores from holding as many huge frames.
const mostBytesInFlight = 256 << 20

// encodeInOrder encodes frames on all cores and writes the results in order. encode is given the
// frame before too, or nil for the first; it must change neither.
func encodeInOrder[T any](ctx context.Context, sequence *frames.Sequence, encode func(frame, before *image.RGBA) (T, error), write func(k int, encoded T) error) error {
	type result struct {
		encoded T
		err     error
	}
	var (
		queue   []chan result
		written int
		relay   panics.Relay
		last    *image.RGBA
	)
	room := max(1, min(runtime.GOMAXPROCS(0)+1, mostBytesInFlight/(4*sequence.Size.X*sequence.Size.Y)))
	writeOldest := func() error {
		oldest := <-queue[0]
		queue = queue[1:]
		relay.Raise()
		if oldest.err != nil {
			return oldest.err
		}
		written++
		return write(written-1, oldest.encoded)
	}
	err := sequence.Each(ctx, func(_ int, frame *image.RGBA) error {
		before := last
		last = frame
		done := make(chan result, 1)
		queue = append(queue, done)
		go func() {
			defer close(done)
			defer relay.Hold()
			encoded, err := encode(frame, before)
			done <- result{encoded, err}
		}()
		if len(queue) < room {
			return nil
		}
		return writeOldest()
	})
	for err == nil && len(queue) > 0 {
		err = writeOldest()
	}
	for _, unwanted := range queue {
		<-unwanted
	}
	return err
}

// enclose gives the smallest rectangle round the pixels of a picture that pass a test, which is
// given each one's number in reading order.
func enclose(size image.Point, wanted func(pixel int) bool) image.Rectangle {
	var box image.Rectangle
	for y := range size.Y {
		left, right := 0, size.X
		for left < right && !wanted(y*size.X+left) {
			left++
		}
		for left < right && !wanted(y*size.X+right-1) {
			right--
		}
		box = box.Union(image.Rect(left, y, right, y+1))
	}
	return box
}

// orOnePixel stands in for an empty rectangle, since a frame that changes nothing must still be shown.
func orOnePixel(box image.Rectangle) image.Rectangle {
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}
