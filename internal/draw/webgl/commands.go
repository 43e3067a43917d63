package webgl

import (
	"image"
	"math"
	"unsafe"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// An Op starts a command. Its arguments follow, each a 32-bit word. A rectangle is x, y, width and height, and an
// address is two words, the low one first. web/src/webgl/commands.ts has the same numbers.
type Op uint32

const (
	// OpPicture draws in the game's framebuffer: the viewport's rectangle, and 1 to keep the game's depth test.
	OpPicture Op = iota
	// OpTarget draws in a [Target]: it, its width and height, the rectangle to keep to, 1 to clear that first,
	// and 1 to test against DepthCopy.
	OpTarget
	// OpCopy fills a part of a target from the same part of the viewport: the target, the source, and the rectangle.
	OpCopy
	// OpBlend sets the blend: a render.Blend, or one of those below.
	OpBlend
	// OpShader uses a shader: its number, how many floats its uniforms are, and those.
	OpShader
	// OpTexture gives a sampler a texture: the sampler, the texture's number, 1 if it is precise, and the sampling.
	OpTexture
	// OpRead gives a sampler a target: the sampler, the target, and the sampling.
	OpRead
	// OpTable gives a sampler rows of four floats: the sampler, the number of the texture that they belong to or 0,
	// the width and height, and the floats.
	OpTable
	// OpGradient gives a sampler the texels of a gradient map: the sampler, and 256 words.
	OpGradient
	// OpQuads, OpStrip2D and OpStrip3D draw instances or vertices: their address, and their count.
	OpQuads
	OpStrip2D
	OpStrip3D
	// OpMesh draws instances of a mesh: their address, their count, and its number.
	OpMesh
	// OpCover draws a filter's triangle.
	OpCover
)

const (
	// blendSum adds all four channels.
	blendSum = render.BlendOpaque + 1 + iota
	// blendLevel adds the source to what is there times the source's alpha.
	blendLevel
)

// A Target is a texture that the renderer makes, or for the first three one of the game's.
type Target uint32

const (
	// Framebuffer is the game's, as the source of a copy.
	Framebuffer Target = iota
	// SceneDepth and SceneColor are the textures that the game handed over.
	SceneDepth
	SceneColor
	// ColorCopy has the format of the framebuffer's colour.
	ColorCopy
	// DepthCopy and DepthToRead have that of its depth and stencil. WebGL cannot read a texture that is being tested against.
	DepthCopy
	DepthToRead
	// Encoded stands in for a linear framebuffer, and EncodedCopy is to it as ColorCopy is to that.
	Encoded
	EncodedCopy
	// Solids is a depth buffer of floats, which is always tested and written.
	Solids
	// Shifts is the result of a glsl.ShiftPass.
	Shifts
	// Light is that of the glsl.LightPass. The bloom's levels follow it.
	Light
)

// commands is a list that is being written.
type commands []uint32

func (c *commands) add(op Op, arguments ...uint32) { *c = append(append(*c, uint32(op)), arguments...) }

func (c *commands) addRectangle(r image.Rectangle) {
	*c = append(*c, uint32(r.Min.X), uint32(r.Min.Y), uint32(r.Dx()), uint32(r.Dy()))
}

func (c *commands) addFloats(floats []float32) {
	for _, f := range floats {
		*c = append(*c, math.Float32bits(f))
	}
}

// wordsOf views structs of 32-bit fields as words.
func wordsOf[T any](items []T) []uint32 {
	var item T
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item))/4)
}

func (c *commands) picture(viewport image.Rectangle, testsDepth bool) {
	c.add(OpPicture)
	c.addRectangle(viewport)
	*c = append(*c, bit(testsDepth))
}

func (c *commands) target(t Target, size image.Point, area image.Rectangle, clears, testsDepth bool) {
	c.add(OpTarget, uint32(t), uint32(size.X), uint32(size.Y))
	c.addRectangle(area)
	*c = append(*c, bit(clears), bit(testsDepth))
}

func (c *commands) copy(to, from Target, area image.Rectangle) {
	c.add(OpCopy, uint32(to), uint32(from))
	c.addRectangle(area)
}

func (c *commands) blend(b render.Blend) { c.add(OpBlend, uint32(b)) }

func (c *commands) read(sampler uint32, t Target, nearest bool) {
	c.add(OpRead, sampler, uint32(t), packed(glsl.Sampling{Nearest: nearest}))
}

// addTable takes rows of 16 bytes, and pads the last line.
func addTable[Row any](c *commands, sampler, owner uint32, rows []Row) {
	width, height := glsl.TableSize(len(rows))
	c.add(OpTable, sampler, owner, uint32(width), uint32(height))
	*c = append(*c, wordsOf(rows)...)
	for range width*height - len(rows) {
		*c = append(*c, 0, 0, 0, 0)
	}
}

func addDraw[T any](c *commands, op Op, items []T) {
	address := uint64(uintptr(unsafe.Pointer(unsafe.SliceData(items))))
	c.add(op, uint32(address), uint32(address>>32), uint32(len(items)))
}

// packed has Nearest in bit 0, Levels in bit 1, and then two bits for each wrap.
func packed(s glsl.Sampling) uint32 {
	return bit(s.Nearest) | bit(s.Levels)<<1 | uint32(s.WrapU)<<2 | uint32(s.WrapV)<<4
}

func bit(on bool) uint32 {
	if on {
		return 1
	}
	return 0
}
