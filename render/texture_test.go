package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"
)

func TestTextureIsAPremultipliedCopy(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(5, 5, 8, 7))
	picture.SetNRGBA(5, 5, color.NRGBA{255, 100, 0, 51})
	texture := NewTexture(picture)
	picture.SetNRGBA(5, 5, color.NRGBA{})
	if w, h := texture.Size(); w != 3 || h != 2 {
		t.Errorf("size is %d×%d, want 3×2", w, h)
	}
	if got, want := texture.Image().RGBAAt(0, 0), (color.RGBA{51, 20, 0, 51}); got != want {
		t.Errorf("top left is %v, want %v", got, want)
	}
}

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

func TestPNGAndJPEGDecode(t *testing.T) {
	asPNG, asJPEG := encodedPictures(t)
	for _, file := range [][]byte{asPNG, asJPEG} {
		texture, err := DecodeTexture(bytes.NewReader(file))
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
	huge := bytes.Clone(asPNG)
	binary.BigEndian.PutUint32(huge[16:], 60000)
	binary.BigEndian.PutUint32(huge[20:], 50000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	corrupt := bytes.Clone(asPNG)
	corrupt[29]++
	for want, file := range map[string][]byte{
		"empty":              nil,
		"not a PNG, JPEG":    []byte("GIF"),
		"cut short":          asPNG[:20],
		"cannot be read":     corrupt,
		"60000×50000 pixels": huge,
	} {
		if _, err := DecodeTexture(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
