package tiff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"

	xtiff "golang.org/x/image/tiff"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/imagesize"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// The values of tagColors, and how many samples make a colour in each.
const whiteIsZero, blackIsZero, rgbColors, paletteColors, cmykColors = 0, 1, 2, 3, 5

var colorSamples = map[int]int{whiteIsZero: 1, blackIsZero: 1, rgbColors: 3, paletteColors: 1, cmykColors: 4}

// A layout says how an image is stored. It is decoded in two passes, as the library knows
// no CMYK, grey with alpha, planes or small palettes. The library unpacks the samples
// as though they were a wide grey picture; they are made into colours here.
type layout struct {
	taggedFile
	width, height, bits, samples, colors int
	// blockWidth is that of a tile, or of the picture. A tiled picture is stored to whole tiles.
	blockWidth, storedWidth, storedHeight int
	offsetsTag, lengthsTag                uint16
	planes                                int
}

func readLayout(file []byte) (layout, error) {
	t, err := readTags(file)
	if err != nil {
		return layout{}, err
	}
	p := layout{
		taggedFile: t, width: t.value(tagWidth), height: t.value(tagHeight), colors: t.value(tagColors),
		bits: max(t.value(tagBits), 1), samples: max(t.value(tagSamples), 1), planes: 1,
	}
	err = cmp.Or(p.checkColors(), p.layOut())
	return p, err
}

// Measure gives an image's size, and refuses all that it can without making room for the pixels.
func Measure(file []byte) (image.Point, error) {
	p, err := readLayout(file)
	return image.Pt(p.width, p.height), err
}

// Decode reads the first image of a file.
func Decode(file []byte) (image.Image, error) {
	p, err := readLayout(file)
	if err != nil {
		return nil, err
	}
	if p.bits == 1 && p.samples == 1 { // Fax compression needs the library to know that.
		return xtiff.Decode(bytes.NewReader(p.describedBy(p.tags)))
	}
	planes := make([]samplePlane, p.planes)
	for i := range planes {
		planes[i], err = p.unpack(i)
		if err != nil {
			return nil, err
		}
	}
	return p.paint(planes), nil
}

func (p *layout) checkColors() error {
	const mostSamples, advice = 8, "; save it as a PNG, or a TIFF of 8 or 16 bits with LZW or ZIP compression"
	const oldJPEG, newJPEG = 6, 7
	switch compression := p.value(tagCompression); {
	case compression == oldJPEG || compression == newJPEG:
		return errors.New("it has JPEG compression" + advice)
	case p.value(tagSampleFormat) > 1:
		return errors.New("its samples are signed or floating-point" + advice)
	case 16%p.bits != 0 || slices.ContainsFunc(p.tags[tagBits], func(bits uint32) bool { return int(bits) != p.bits }):
		return fmt.Errorf("its samples are of %d bits, or of mixed sizes%s", p.bits, advice)
	case colorSamples[p.colors] == 0:
		return errors.New("its colours are not grey, RGB, CMYK or a palette" + advice)
	case p.samples < colorSamples[p.colors] || p.samples > mostSamples:
		return fmt.Errorf("it has %d channels%s", p.samples, advice)
	case p.colors == paletteColors && len(p.tags[tagPalette]) != 3<<p.bits:
		return errors.New("its palette is of the wrong length")
	case p.value(tagPredictor) > 2:
		return errors.New("its predictor is for floating-point samples" + advice)
	}
	return nil
}

// layOut refuses sizes for which too much room would be made, and blocks that the file lacks.
func (p *layout) layOut() error {
	// No compression that TIFF has does better than bestPacking.
	const mostUnpacked, bestPacking = 8 * limits.TextureSide * limits.TextureSide, 8192
	if err := imagesize.Check(p.width, p.height); err != nil {
		return err
	}
	p.blockWidth = p.width
	p.storedWidth = p.width
	p.storedHeight = p.height
	p.offsetsTag, p.lengthsTag = tagStripOffsets, tagStripLengths
	if across, down := p.value(tagTileWidth), p.value(tagTileHeight); across != 0 {
		if down == 0 || across%8 != 0 || across > max(2*p.width, 1024) || down > max(2*p.height, 1024) {
			return fmt.Errorf("its tiles are %d×%d pixels, which does not suit %d×%d", across, down, p.width, p.height)
		}
		p.blockWidth = across
		p.storedWidth = (p.width + across - 1) / across * across
		p.storedHeight = (p.height + down - 1) / down * down
		p.offsetsTag, p.lengthsTag = tagTileOffsets, tagTileLengths
	}
	if p.value(tagPlanar) == 2 {
		p.planes = p.samples
	}
	offsets, lengths := p.tags[p.offsetsTag], p.tags[p.lengthsTag]
	if len(offsets) < p.planes || len(offsets) != len(lengths) {
		return errors.New("its header is damaged")
	}
	switch unpacked := int64(p.storedWidth) * int64(p.storedHeight) * int64(p.samples*p.bits) / 8; {
	case unpacked > mostUnpacked:
		return fmt.Errorf("its %d channels unpack to more than %d MB", p.samples, mostUnpacked>>20)
	case unpacked > bestPacking*int64(len(p.data)):
		return io.ErrUnexpectedEOF
	}
	for i, at := range offsets {
		if !p.holds(int64(at), int64(lengths[i])) {
			return io.ErrUnexpectedEOF
		}
	}
	return nil
}

// A samplePlane is rows of samples, packed with the most significant bit first.
type samplePlane struct {
	packed       []uint8
	stride, bits int
}

func (p samplePlane) sample(index, y int) uint32 {
	at := y*p.stride + index*p.bits/8
	if p.bits == 16 {
		return uint32(p.packed[at])<<8 | uint32(p.packed[at+1])
	}
	return uint32(p.packed[at]) >> (8 - p.bits - index*p.bits%8) & (1<<p.bits - 1)
}

func (p *layout) unpack(plane int) (samplePlane, error) {
	greyBits := max(p.bits, 8)
	inGreys := func(pixels int) []uint32 {
		return []uint32{uint32((pixels*p.samples/p.planes*p.bits + greyBits - 1) / greyBits)}
	}
	tags := maps.Clone(p.tags)
	for _, tag := range [...]uint16{tagSamples, tagPlanar, tagPredictor, tagPalette, tagExtraSamples, tagSampleFormat} {
		delete(tags, tag)
	}
	tags[tagWidth], tags[tagHeight] = inGreys(p.storedWidth), []uint32{uint32(p.storedHeight)}
	tags[tagBits], tags[tagColors] = []uint32{uint32(greyBits)}, []uint32{blackIsZero}
	if p.offsetsTag == tagTileOffsets {
		tags[tagTileWidth] = inGreys(p.blockWidth)
	}
	blocks := len(tags[p.offsetsTag]) / p.planes
	for _, tag := range [...]uint16{p.offsetsTag, p.lengthsTag} {
		tags[tag] = tags[tag][plane*blocks:][:blocks]
	}
	picture, err := xtiff.Decode(bytes.NewReader(p.describedBy(tags)))
	if err != nil {
		return samplePlane{}, err
	}
	if deep, ok := picture.(*image.Gray16); ok {
		return samplePlane{deep.Pix, deep.Stride, p.bits}, nil
	}
	grey := picture.(*image.Gray)
	return samplePlane{grey.Pix, grey.Stride, p.bits}, nil
}

func (p *layout) paint(planes []samplePlane) *image.RGBA {
	picture, samples := image.NewRGBA(image.Rect(0, 0, p.width, p.height)), make([]uint32, p.samples)
	differences := p.value(tagPredictor) == 2
	extra := p.value(tagExtraSamples)
	palette := p.tags[tagPalette]
	for y := range p.height {
		for x := range p.width {
			if !differences || x%p.blockWidth == 0 {
				clear(samples)
			}
			for i := range samples {
				samples[i] = (samples[i] + planes[i%p.planes].sample((x*p.samples+i)/p.planes, y)) & (1<<p.bits - 1)
			}
			picture.SetRGBA(x, y, p.colorOf(samples, extra, palette))
		}
	}
	return picture
}

// colorOf takes extra, the value of tagExtraSamples, to say what the sample after the colour is.
func (p *layout) colorOf(samples []uint32, extra int, palette []uint32) color.RGBA {
	const full, premultiplied, straight = 0xffff, 1, 2
	share := func(i int) uint32 { return samples[i] * full / (1<<p.bits - 1) }
	alpha := uint32(full)
	if extra == premultiplied || extra == straight {
		if after := colorSamples[p.colors]; after < len(samples) {
			alpha = share(after)
		}
	}
	toByte := func(value uint32) uint8 { return uint8((value + 128) / 257) }
	channel := func(i int) uint8 {
		value := share(0)
		switch p.colors {
		case whiteIsZero:
			value = full - value
		case rgbColors:
			value = share(i)
		case paletteColors:
			value = palette[i<<p.bits+int(samples[0])] & full
		case cmykColors:
			value = (full - share(i)) * (full - share(3)) / full
		}
		if extra == straight {
			value = value * alpha / full
		}
		return toByte(min(value, alpha))
	}
	return color.RGBA{R: channel(0), G: channel(1), B: channel(2), A: toByte(alpha)}
}
