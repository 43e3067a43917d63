package tga

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/imagesize"
)

// The image types, and the bit of one that means run-length encoding.
const colorMapped, trueColor, grey, runLength = 1, 2, 3, 8

// The bits of the descriptor.
const alphaBits, rightToLeft, topToBottom, interleaved = 0x0f, 0x10, 0x20, 0xc0

// A header starts the file.
type header struct {
	IDLength, HasMap, Type uint8
	MapStart, MapLength    uint16
	MapDepth               uint8
	_, _, Width, Height    uint16
	Depth, Descriptor      uint8
}

const headerSize = 18

// Matches reports whether a file starts as a TGA does. The format has no signature, so ask the others first.
func Matches(file []byte) bool {
	_, ok := readHeader(file)
	return ok
}

func readHeader(file []byte) (h header, ok bool) {
	if _, err := binary.Decode(file, binary.LittleEndian, &h); err != nil || h.HasMap > 1 || h.Width == 0 || h.Height == 0 {
		return h, false
	}
	colorDepths := []uint8{15, 16, 24, 32}
	switch h.kind() {
	case colorMapped:
		return h, h.HasMap == 1 && (h.Depth == 8 || h.Depth == 16) && slices.Contains(colorDepths, h.MapDepth)
	case trueColor:
		return h, slices.Contains(colorDepths, h.Depth)
	case grey:
		return h, h.Depth == 8 || h.Depth == 16
	}
	return h, false
}

func (h header) kind() uint8 { return h.Type &^ runLength }

func bytesOf(depth uint8) int { return (int(depth) + 7) / 8 }

// sections gives the colour map, and all that follows it.
func (h header) sections(file []byte) (colorMap, pixels []byte) {
	start := min(headerSize+int(h.IDLength), len(file))
	end := min(start+int(h.HasMap)*int(h.MapLength)*bytesOf(h.MapDepth), len(file))
	return file[start:end], file[end:]
}

// eachPacket visits the stored pixels in order. A packet has count pixels, or one to repeat that often.
func (h header) eachPacket(data []byte, visit func(pixels []byte, count int) error) error {
	const repeats = 0x80
	for left := int(h.Width) * int(h.Height); left > 0; {
		count, stored := left, left
		if h.Type&runLength != 0 && len(data) > 0 {
			count = min(int(data[0]&^repeats)+1, left)
			stored = count
			if data[0]&repeats != 0 {
				stored = 1
			}
			data = data[1:]
		}
		size := stored * bytesOf(h.Depth)
		if size > len(data) {
			return io.ErrUnexpectedEOF
		}
		if err := visit(data[:size], count); err != nil {
			return err
		}
		data = data[size:]
		left -= count
	}
	return nil
}

// Measure gives an image's size, if that is allowed and the file has all its pixels.
func Measure(file []byte) (image.Point, error) {
	h, err := check(file)
	return image.Pt(int(h.Width), int(h.Height)), err
}

func check(file []byte) (header, error) {
	h, ok := readHeader(file)
	switch {
	case !ok:
		return h, errors.New("its header is damaged")
	case h.Descriptor&interleaved != 0:
		return h, errors.New("its rows are interleaved; save it again, or as a PNG")
	}
	if err := imagesize.Check(int(h.Width), int(h.Height)); err != nil {
		return h, err
	}
	_, data := h.sections(file)
	return h, h.eachPacket(data, func([]byte, int) error { return nil })
}

// Decode reads an image.
func Decode(file []byte) (image.Image, error) {
	h, err := check(file)
	if err != nil {
		return nil, err
	}
	colorMap, data := h.sections(file)
	picture := image.NewNRGBA(image.Rect(0, 0, int(h.Width), int(h.Height)))
	out, size := picture.Pix, bytesOf(h.Depth)
	err = h.eachPacket(data, func(pixels []byte, count int) (err error) {
		var rgba [4]byte
		for i := range count {
			if i*size < len(pixels) {
				if rgba, err = h.color(pixels[i*size:][:size], colorMap); err != nil {
					return err
				}
			}
			out = out[copy(out, rgba[:]):]
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	h.orient(picture)
	return withAlpha(picture, alphaTypeOf(file)), nil
}

func (h header) color(pixel, colorMap []byte) ([4]byte, error) {
	depth := h.Depth
	switch {
	case h.kind() == grey && depth == 8:
		return [4]byte{pixel[0], pixel[0], pixel[0], 255}, nil
	case h.kind() == grey:
		return [4]byte{pixel[0], pixel[0], pixel[0], pixel[1]}, nil
	case h.kind() == colorMapped:
		index := int(pixel[0])
		if depth == 16 {
			index = int(binary.LittleEndian.Uint16(pixel))
		}
		entry := index - int(h.MapStart)
		if entry < 0 || entry >= int(h.MapLength) {
			return [4]byte{}, fmt.Errorf("a pixel has colour %d, which is not in its colour map", index)
		}
		depth = h.MapDepth
		pixel = colorMap[entry*bytesOf(depth):]
	}
	switch depth {
	case 24:
		return [4]byte{pixel[2], pixel[1], pixel[0], 255}, nil
	case 32:
		return [4]byte{pixel[2], pixel[1], pixel[0], pixel[3]}, nil
	}
	bits := binary.LittleEndian.Uint16(pixel)
	widen := func(five uint16) byte { return byte((five&31*255 + 15) / 31) }
	rgba := [4]byte{widen(bits >> 10), widen(bits >> 5), widen(bits), 255}
	if depth == 16 && h.Descriptor&alphaBits != 0 && bits>>15 == 0 {
		rgba[3] = 0
	}
	return rgba, nil
}

// orient puts the first pixel at the top left.
func (h header) orient(picture *image.NRGBA) {
	row := func(y int) []byte { return picture.Pix[y*picture.Stride:][:picture.Stride] }
	height := int(h.Height)
	if h.Descriptor&topToBottom == 0 {
		spare := make([]byte, picture.Stride)
		for y := range height / 2 {
			copy(spare, row(y))
			copy(row(y), row(height-1-y))
			copy(row(height-1-y), spare)
		}
	}
	if h.Descriptor&rightToLeft != 0 {
		for y := range height {
			slices.Reverse(row(y))
			for pixel := range slices.Chunk(row(y), 4) {
				slices.Reverse(pixel)
			}
		}
	}
}

// An alphaType is what the extension area says of the fourth channel.
type alphaType uint8

const (
	noAlpha alphaType = iota
	ignoredAlpha
	undefinedAlpha
	straightAlpha
	premultipliedAlpha
)

func alphaTypeOf(file []byte) alphaType {
	const signature, footerSize, typeAt = "TRUEVISION-XFILE.\x00", 26, 494
	if len(file) < footerSize || !bytes.HasSuffix(file, []byte(signature)) {
		return undefinedAlpha
	}
	area := int64(binary.LittleEndian.Uint32(file[len(file)-footerSize:]))
	if area == 0 || area+typeAt >= int64(len(file)-footerSize) {
		return undefinedAlpha
	}
	return alphaType(file[area+typeAt])
}

// withAlpha does not go by the header's count of alpha bits, which many programs leave at 0. Others fill
// an unused channel with zeros, so one that would hide the whole picture is taken to be unused.
func withAlpha(picture *image.NRGBA, stated alphaType) image.Image {
	pix := picture.Pix
	if stated == premultipliedAlpha {
		for i := range pix {
			pix[i] = min(pix[i], pix[i|3])
		}
		return &image.RGBA{Pix: pix, Stride: picture.Stride, Rect: picture.Rect}
	}
	used := stated == straightAlpha
	for i := 3; i < len(pix) && !used; i += 4 {
		used = pix[i] != 0
	}
	if !used || stated == noAlpha || stated == ignoredAlpha {
		for i := 3; i < len(pix); i += 4 {
			pix[i] = 255
		}
	}
	return picture
}
