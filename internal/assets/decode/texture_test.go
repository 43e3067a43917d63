package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

func encodedPictures(t *testing.T) (asPNG, asJPEG []byte) {
	t.Helper()
	var p, j bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, 16, 8))
	if err := png.Encode(&p, picture); err != nil {
		t.Fatal(err)
	}
	if err := jpeg.Encode(&j, picture, nil); err != nil {
		t.Fatal(err)
	}
	return p.Bytes(), j.Bytes()
}

func pngClaiming(file []byte, width, height uint32) []byte {
	file = bytes.Clone(file)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

func jpegClaiming(file []byte, frameMarker byte, side uint16) []byte {
	file = bytes.Clone(file)
	frame := file[bytes.Index(file, []byte{0xff, 0xc0}):]
	frame[1] = frameMarker
	binary.BigEndian.PutUint16(frame[5:], side)
	binary.BigEndian.PutUint16(frame[7:], side)
	return file
}

func TestTheEmptiestImagesOfTheLongestSideAreNotTakenToBeCutShort(t *testing.T) {
	blank := image.NewGray(image.Rect(0, 0, limits.TextureSide, 256))
	var asPNG, asJPEG bytes.Buffer
	tight := png.Encoder{CompressionLevel: png.BestCompression}
	if err := errors.Join(tight.Encode(&asPNG, blank), jpeg.Encode(&asJPEG, blank, &jpeg.Options{Quality: 1})); err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{asPNG.Bytes(), asJPEG.Bytes()} {
		if size, err := TextureSize(file); size != blank.Rect.Max {
			t.Errorf("got %v, %v", size, err)
		}
	}
}

func TestPNGAndJPEGDecode(t *testing.T) {
	asPNG, asJPEG := encodedPictures(t)
	for _, file := range [][]byte{asPNG, asJPEG} {
		texture, err := Texture(file)
		if err != nil {
			t.Fatal(err)
		}
		if w, h := texture.Size(); w != 16 || h != 8 || texture.Image().RGBAAt(15, 7) != (color.RGBA{A: 255}) {
			t.Errorf("got %d×%d ending in %v, want 16×8 of black", w, h, texture.Image().RGBAAt(15, 7))
		}
	}
}

func TestBadImageSaysWhatIsWrong(t *testing.T) {
	asPNG, _ := encodedPictures(t)
	corrupt := bytes.Clone(asPNG)
	corrupt[29]++
	for want, file := range map[string][]byte{
		"empty":                  nil,
		"not a PNG, JPEG":        []byte("GIF"),
		"Git LFS pointer":        []byte(lfsPointer),
		"PSD image is cut short": []byte("8BPS"),
		"TGA image is cut short": {2: 2, 12: 1, 14: 1, 16: 24, 17: 0},
		"cut short":              asPNG[:20],
		"cannot be read":         corrupt,
		"60000×50000 pixels":     pngClaiming(asPNG, 60000, 50000),
	} {
		if _, err := Texture(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
