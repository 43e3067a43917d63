package psd

import (
	"encoding/binary"
	"errors"
	"image"
)

// longestRun is the most that two bytes of PackBits can stand for.
const longestRun = 128

// Measure gives an image's size, if that is allowed and the file is long enough for its pixels.
func Measure(file []byte) (image.Point, error) {
	d, err := parse(file)
	if err != nil {
		return image.Point{}, err
	}
	return image.Pt(d.width, d.height), nil
}

// Decode reads the merged picture. Its alpha is the layers' transparency or, as in game engines, the first
// alpha channel of a picture that has none.
func Decode(file []byte) (image.Image, error) {
	d, err := parse(file)
	if err != nil {
		return nil, err
	}
	picture, err := d.picture(d.transparent)
	if errors.Is(err, errNoMatte) {
		return d.picture(false)
	}
	return picture, err
}

// errNoMatte tells of a pixel too dark to have been blended with white. Photoshop blends a transparent
// picture so, but some other programs do not, and nothing else in the file says which.
var errNoMatte = errors.New("the picture has no white matte")

func (d *document) picture(matted bool) (image.Image, error) {
	// The channels lie one after another, and are read side by side.
	stored, rows := make([]cursor, d.usedChannels()), make([][]byte, d.usedChannels())
	all := cursor{rest: d.pixels}
	for channel := range stored {
		stored[channel], rows[channel] = all, make([]byte, d.rowBytes())
		for y := range d.height {
			all.take(d.storedSize(channel, y))
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, d.width, d.height))
	for y := range d.height {
		for channel, row := range rows {
			data := stored[channel].take(d.storedSize(channel, y))
			if !d.packed {
				copy(row, data)
			} else if !unpackBits(row, data) {
				return nil, errors.New("a row of its merged picture is damaged")
			}
		}
		out := picture.Pix[y*picture.Stride:]
		for x := range d.width {
			pixel, ok := d.premultiplied(rows, x, matted)
			if !ok {
				return nil, errNoMatte
			}
			for i, part := range pixel {
				out[4*x+i] = uint8((part + 128) / 257)
			}
		}
	}
	return picture, nil
}

func (d *document) colorChannels() int {
	if d.mode == rgb {
		return 3
	}
	return 1
}

func (d *document) usedChannels() int {
	if d.channels > d.colorChannels() && (d.transparent || !d.spotFirst) {
		return d.colorChannels() + 1
	}
	return d.colorChannels()
}

func (d *document) rowBytes() int { return d.width * d.depth / 8 }

func (d *document) storedSize(channel, y int) int {
	if d.packed {
		return int(binary.BigEndian.Uint16(d.rowSizes[2*(channel*d.height+y):]))
	}
	return d.rowBytes()
}

func (d *document) hasAllRows() bool {
	left := len(d.pixels)
	for channel := range d.usedChannels() {
		for y := range d.height {
			size := d.storedSize(channel, y)
			left -= size
			if left < 0 || size*(longestRun/2) < d.rowBytes() {
				return false
			}
		}
	}
	return true
}

// unpackBits reports whether PackBits data fills a row.
func unpackBits(row, data []byte) bool {
	for len(row) > 0 && len(data) > 1 {
		code := int(int8(data[0]))
		data = data[1:]
		switch {
		case code >= len(data):
			return false
		case code >= 0:
			row = row[copy(row, data[:code+1]):]
			data = data[code+1:]
		case code > -longestRun:
			run := row[:min(1-code, len(row))]
			for i := range run {
				run[i] = data[0]
			}
			row = row[len(run):]
			data = data[1:]
		}
	}
	return len(row) == 0
}

// premultiplied gives a pixel with 16 bits a channel, unless it lacks the matte that it should have.
func (d *document) premultiplied(rows [][]byte, x int, matted bool) (pixel [4]uint32, ok bool) {
	const full, roundingError = 0xffff, 8 * 257
	sample := func(channel int) uint32 {
		if d.depth == 16 {
			return uint32(binary.BigEndian.Uint16(rows[channel][2*x:]))
		}
		return uint32(rows[channel][x]) * 257
	}
	index := int(rows[0][x])
	alpha := uint32(full)
	if len(rows) > d.colorChannels() {
		alpha = sample(d.colorChannels())
	}
	if d.mode == indexed && index == d.clearIndex {
		alpha = 0
	}
	pixel[3] = alpha
	for i := range 3 {
		part := sample(i % d.colorChannels())
		if d.mode == indexed {
			part = uint32(d.palette[i*256+index]) * 257
		}
		switch {
		case !matted:
			pixel[i] = part * alpha / full
		case part+alpha+roundingError < full:
			return pixel, false
		default:
			// Photoshop stored colour × alpha + white × (1 − alpha).
			pixel[i] = max(part+alpha, full) - full
		}
	}
	return pixel, true
}
