package psd

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/imagesize"
)

// Signature starts every PSD file.
const Signature = "8BPS"

// The colour modes that can be read.
const grey, indexed, rgb = 1, 2, 3

var otherModes = map[int]string{0: "Bitmap", 4: "CMYK", 7: "Multichannel", 8: "Duotone", 9: "Lab"}

// A cursor reads big-endian fields. Past the end it gives nothing, and notes that.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(size int) []byte {
	if size < 0 || size > len(c.rest) {
		*c = cursor{short: true}
		return nil
	}
	taken := c.rest[:size]
	c.rest = c.rest[size:]
	return taken
}

func (c *cursor) number(size int) (n int) {
	for _, b := range c.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

// section takes a length, and that many bytes.
func (c *cursor) section() cursor { return cursor{rest: c.take(c.number(4))} }

// A document is what the sections before the pixels say of them.
type document struct {
	width, height, channels, depth, mode int
	// palette has 256 reds, then the greens, then the blues.
	palette []byte
	// clearIndex is the palette's transparent colour, or -1.
	clearIndex int
	// transparent is set if the first extra channel is the layers' transparency.
	transparent bool
	// spotFirst is set if the first extra channel is an ink.
	spotFirst bool

	packed bool
	// rowSizes has two bytes for each row of each channel, if they are packed.
	rowSizes, pixels []byte
}

func parse(file []byte) (*document, error) {
	c := cursor{rest: file}
	c.take(len(Signature))
	if version := c.number(2); version == 2 {
		return nil, errors.New("it is a large document (PSB); save it as a PSD or a PNG")
	}
	c.take(6)
	d := &document{channels: c.number(2), height: c.number(4), width: c.number(4), depth: c.number(2), mode: c.number(2), clearIndex: -1}
	d.palette = c.section().rest
	resources, layers := c.section(), c.section()
	compression := c.number(2)
	if c.short {
		return nil, io.ErrUnexpectedEOF
	}
	if err := d.checkHeader(); err != nil {
		return nil, err
	}
	if err := d.readResources(resources); err != nil {
		return nil, err
	}
	d.transparent = hasTransparency(layers)
	if compression > 1 {
		return nil, errors.New("its merged picture has ZIP compression; save it again from Photoshop, or as a PNG")
	}
	d.packed = compression == 1
	if d.packed {
		d.rowSizes = c.take(2 * d.channels * d.height)
	}
	d.pixels = c.rest
	if c.short || !d.hasAllRows() {
		return nil, io.ErrUnexpectedEOF
	}
	return d, nil
}

func (d *document) checkHeader() error {
	const paletteSize = 3 * 256
	switch {
	case otherModes[d.mode] != "":
		return fmt.Errorf("its mode is %s; choose Image > Mode > RGB Color, and save it again", otherModes[d.mode])
	case d.depth == 32:
		return errors.New("it has 32 bits a channel; choose Image > Mode > 16 Bits/Channel, and save it again")
	case d.mode < grey, d.mode > rgb, d.depth != 8 && d.depth != 16, d.width < 1, d.height < 1, d.channels < d.colorChannels(),
		d.mode == indexed && (d.depth != 8 || len(d.palette) < paletteSize):
		return errors.New("its header is damaged")
	}
	return imagesize.Check(d.width, d.height)
}

func (d *document) readResources(c cursor) error {
	const transparencyIndex, versionInfo, displayInfo = 1047, 1057, 1077
	const displayKindAt, spotKind = 16, 2
	for len(c.rest) > 0 {
		c.take(4) // The signature.
		id := c.number(2)
		c.take(c.number(1) | 1) // The name, which with its length is padded to an even size.
		data := c.section().rest
		c.take(len(data) % 2)
		switch {
		case id == versionInfo && len(data) > 4 && data[4] == 0:
			return errors.New("it was saved without its merged picture; save it with Maximize Compatibility on, or as a PNG")
		case id == transparencyIndex && len(data) >= 2:
			d.clearIndex = int(binary.BigEndian.Uint16(data))
		case id == displayInfo && len(data) > displayKindAt:
			d.spotFirst = data[displayKindAt] == spotKind
		}
	}
	return nil
}

// hasTransparency looks for a negative count of layers. A file of 16 bits has its layers in a tagged block.
func hasTransparency(c cursor) bool {
	isNegative := func(layers cursor) bool { return int16(layers.number(2)) < 0 }
	if isNegative(c.section()) {
		return true
	}
	c.section() // The global mask.
	for len(c.rest) > 0 {
		c.take(4) // The signature.
		key := string(c.take(4))
		block := c.section()
		if key == "Mtrn" || key == "Mt16" || (key == "Lr16" || key == "Layr") && isNegative(block) {
			return true
		}
		c.take(-len(block.rest) & 3)
	}
	return false
}
