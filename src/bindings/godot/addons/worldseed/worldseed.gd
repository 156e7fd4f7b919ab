class_name Worldseed
extends Node
## A client for a worldseed server. Add it to the tree, then await its methods:
## [codeblock]
## var sector = await $Worldseed.get_json("/galaxy/42/sector/0/0")
## [/codeblock]
## Requests may overlap. After a failure a method gives null or an empty array, and
## [signal failed] says why.

## [param status] is as in HTTP, or 0 if no usable answer came.
signal failed(url: String, status: int, detail: String)

@export var server := "http://localhost:8080"
@export var timeout_seconds := 30.0


## The bytes of the answer to a path and query.
func get_bytes(url: String) -> PackedByteArray:
	if not url.begins_with("/"):
		_fail(url, 0, "The path must start with a slash.")
		return PackedByteArray()
	var request := HTTPRequest.new()
	request.timeout = timeout_seconds
	add_child(request)
	var error := request.request(server.trim_suffix("/") + url)
	if error != OK:
		request.queue_free()
		_fail(url, 0, "Cannot ask %s (Error %d)." % [server, error])
		return PackedByteArray()

	var reply: Array = await request.request_completed
	request.queue_free()
	var result: int = reply[0]
	var status: int = reply[1]
	var body: PackedByteArray = reply[3]
	if result != HTTPRequest.RESULT_SUCCESS:
		_fail(url, 0, "No answer from %s (HTTPRequest.Result %d)." % [server, result])
	elif status != 200:
		var text := body.get_string_from_utf8()
		var problem: Variant = JSON.parse_string(text) if text.begins_with("{") else null
		_fail(url, status, str(problem.get("detail", text)) if problem is Dictionary else text)
	else:
		return body
	return PackedByteArray()


## JSON, GeoJSON or a Tiled map, as a Dictionary.
func get_json(url: String) -> Variant:
	var body := await get_bytes(url)
	return null if body.is_empty() else JSON.parse_string(body.get_string_from_utf8())


## A .png or .jpg.
func get_texture(url: String) -> ImageTexture:
	var body := await get_bytes(url)
	if body.is_empty():
		return null
	var image := Image.new()
	var is_jpeg := body[0] == 0xFF
	var error := image.load_jpg_from_buffer(body) if is_jpeg else image.load_png_from_buffer(body)
	if error != OK:
		_fail(url, 0, "The answer is not a picture. Ask for .png or .jpg.")
		return null
	return ImageTexture.create_from_image(image)


## A .glb, as nodes to add to the tree.
func get_scene(url: String) -> Node:
	var body := await get_bytes(url)
	if body.is_empty():
		return null
	var document := GLTFDocument.new()
	var state := GLTFState.new()
	if document.append_from_buffer(body, "", state) != OK:
		_fail(url, 0, "The answer is not a model. Ask for .glb.")
		return null
	return document.generate_scene(state)


## An .f32, row by row from the top left, as [member HeightMapShape3D.map_data] takes it.
func get_heights(url: String) -> PackedFloat32Array:
	var body := await get_bytes(url)
	return body.to_float32_array()


func _fail(url: String, status: int, detail: String) -> void:
	push_error("worldseed: %s: %s" % [url, detail])
	failed.emit(url, status, detail)
