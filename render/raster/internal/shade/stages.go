// Code generated from internal/draw/material/gen/stages. DO NOT EDIT.

package shade

// runStages colours the run's pixels. The stages' checksum is 197c6586.
func (s *Shader) runStages(count int) {
	f, rows, v, settings := s.run, s.rows, &s.program.variant, &s.program.settings
	// flow: place
	if v[0] {
		if v[1] {
			if v[2] {
				place1(f, &rows[1], settings[0], settings[1], 0, count)
			} else {
				place2(f, &rows[1], settings[0], settings[1], 0, count)
			}
		} else {
			if v[2] {
				place3(f, &rows[1], settings[0], settings[1], 0, count)
			} else {
				place4(f, &rows[1], settings[0], settings[1], 0, count)
			}
		}
	}
	// flow: sample
	if v[0] {
		s.readLayer(1, count)
	}
	// flow: vector
	if v[0] {
		if v[3] {
			vector1(f, 0, count)
		} else {
			if v[4] {
				vector2(f, 0, count)
			} else {
				if v[5] {
					vector3(f, 0, count)
				} else {
					if v[6] {
						vector4(f, 0, count)
					} else {
						if v[7] {
							vector5(f, 0, count)
						} else {
							vector6(f, 0, count)
						}
					}
				}
			}
		}
	}
	// flow: bend
	if v[0] {
		bend1(f, &rows[7], 0, count)
	}
	// main: place
	if v[8] {
		if v[9] {
			place1(f, &rows[0], settings[2], settings[3], 0, count)
		} else {
			place2(f, &rows[0], settings[2], settings[3], 0, count)
		}
	} else {
		if v[9] {
			place3(f, &rows[0], settings[2], settings[3], 0, count)
		} else {
			place4(f, &rows[0], settings[2], settings[3], 0, count)
		}
	}
	// main: sample
	s.readMain(count)
	// alpha from
	if !v[10] {
		if v[11] {
			alphaFrom1(f, 0, count)
		} else {
			if v[12] {
				alphaFrom2(f, 0, count)
			} else {
				if v[13] {
					alphaFrom3(f, 0, count)
				} else {
					alphaFrom4(f, 0, count)
				}
			}
		}
	}
	// detail: place
	if v[14] {
		if v[15] {
			if v[16] {
				place1(f, &rows[2], settings[4], settings[5], 0, count)
			} else {
				place2(f, &rows[2], settings[4], settings[5], 0, count)
			}
		} else {
			if v[16] {
				place3(f, &rows[2], settings[4], settings[5], 0, count)
			} else {
				place4(f, &rows[2], settings[4], settings[5], 0, count)
			}
		}
	}
	// detail: sample
	if v[14] {
		s.readLayer(2, count)
	}
	// detail: alpha from
	if v[14] && !v[17] {
		if v[18] {
			alphaFrom5(f, 0, count)
		} else {
			if v[19] {
				alphaFrom6(f, 0, count)
			} else {
				if v[20] {
					alphaFrom7(f, 0, count)
				} else {
					alphaFrom8(f, 0, count)
				}
			}
		}
	}
	// detail: multiply
	if v[14] && v[21] {
		multiply1(f, &rows[7], 0, count)
	}
	// detail: add
	if v[14] && v[22] {
		add1(f, &rows[7], 0, count)
	}
	// detail: mix
	if v[14] && v[23] {
		mix1(f, &rows[7], 0, count)
	}
	// gradient map: brightness
	if v[24] {
		brightness1(f, 0, count)
	}
	// gradient map: sample
	if v[24] {
		s.readGradient(count)
	}
	// gradient map: replace
	if v[24] {
		replace1(f, 0, count)
	}
	// mask: place
	if v[25] {
		if v[26] {
			if v[27] {
				place1(f, &rows[3], settings[6], settings[7], 0, count)
			} else {
				place2(f, &rows[3], settings[6], settings[7], 0, count)
			}
		} else {
			if v[27] {
				place3(f, &rows[3], settings[6], settings[7], 0, count)
			} else {
				place4(f, &rows[3], settings[6], settings[7], 0, count)
			}
		}
	}
	// mask: sample
	if v[25] {
		s.readLayer(3, count)
	}
	// mask: value
	if v[25] {
		if v[28] {
			value1(f, 0, count)
		} else {
			if v[29] {
				value2(f, 0, count)
			} else {
				if v[30] {
					value3(f, 0, count)
				} else {
					if v[31] {
						value4(f, 0, count)
					} else {
						value5(f, 0, count)
					}
				}
			}
		}
	}
	// mask: multiply
	if v[25] {
		multiply2(f, &rows[7], 0, count)
	}
	// erosion: place
	if v[32] {
		if v[33] {
			if v[34] {
				place1(f, &rows[4], settings[8], settings[9], 0, count)
			} else {
				place2(f, &rows[4], settings[8], settings[9], 0, count)
			}
		} else {
			if v[34] {
				place3(f, &rows[4], settings[8], settings[9], 0, count)
			} else {
				place4(f, &rows[4], settings[8], settings[9], 0, count)
			}
		}
	}
	// erosion: sample
	if v[32] {
		s.readLayer(4, count)
	}
	// erosion: value
	if v[32] {
		if v[35] {
			value1(f, 0, count)
		} else {
			if v[36] {
				value2(f, 0, count)
			} else {
				if v[37] {
					value3(f, 0, count)
				} else {
					if v[38] {
						value4(f, 0, count)
					} else {
						value5(f, 0, count)
					}
				}
			}
		}
	}
	// erosion: threshold
	if v[39] || v[32] {
		if v[32] {
			if v[39] {
				if v[40] {
					threshold1(f, &rows[7], 0, count)
				} else {
					threshold2(f, &rows[7], 0, count)
				}
			} else {
				threshold3(f, &rows[7], 0, count)
			}
		} else {
			if v[39] {
				if v[40] {
					threshold4(f, 0, count)
				} else {
					threshold5(f, 0, count)
				}
			} else {
				threshold6(f, 0, count)
			}
		}
	}
	// erosion: by the layer
	if v[32] {
		byTheLayer1(f, settings[10], 0, count)
	}
	// erosion: by alpha
	if v[39] && !v[32] {
		byAlpha1(f, settings[10], 0, count)
	}
	// tint
	tint1(f, 0, count)
	// fresnel
	if v[41] && v[42] {
		fresnel1(f, &rows[10], settings[11], 0, count)
	}
	// intensity
	intensity1(f, &rows[8], 0, count)
	// lit edge
	if (v[39] || v[32]) && v[43] {
		litEdge1(f, &rows[9], settings[12], 0, count)
	}
	// soft
	if v[44] {
		soft1(f, &rows[8], 0, count)
	}
	// distortion: place
	if v[45] {
		if v[46] {
			if v[47] {
				place1(f, &rows[6], settings[13], settings[14], 0, count)
			} else {
				place2(f, &rows[6], settings[13], settings[14], 0, count)
			}
		} else {
			if v[47] {
				place3(f, &rows[6], settings[13], settings[14], 0, count)
			} else {
				place4(f, &rows[6], settings[13], settings[14], 0, count)
			}
		}
	}
	// distortion: sample
	if v[45] {
		s.readLayer(6, count)
	}
	// distortion: vector
	if v[45] {
		if v[48] {
			vector1(f, 0, count)
		} else {
			if v[49] {
				vector2(f, 0, count)
			} else {
				if v[50] {
					vector3(f, 0, count)
				} else {
					if v[51] {
						vector4(f, 0, count)
					} else {
						if v[52] {
							vector5(f, 0, count)
						} else {
							vector6(f, 0, count)
						}
					}
				}
			}
		}
	}
	// distortion: shift
	if v[45] {
		shift1(f, &rows[8], &rows[13], settings[15], 0, count)
	}
	// glow
	glow1(f, 0, count)
	// cut-out
	if v[53] {
		cutOut1(f, settings[16], 0, count)
	}
}
