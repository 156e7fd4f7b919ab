# A worldseed client for Godot 3. Add it to the tree, then:
#     var sector = yield(client.fetch("/galaxy/42/sector/0/0"), "completed")
extends Node

var server = "http://localhost:8080"


# A Dictionary for JSON, a Texture for PNG, or else the bytes. After an error, null.
func fetch(path):
	var request = HTTPRequest.new()
	add_child(request)
	request.call_deferred("request", server + path)
	var reply = yield(request, "request_completed")
	request.queue_free()
	if reply[0] != HTTPRequest.RESULT_SUCCESS:
		push_error("Cannot reach %s." % server)
		return null
	var answer = _decode(reply[2].join("\n").to_lower(), reply[3])
	if reply[1] != 200:
		push_error(answer.detail if answer is Dictionary else "HTTP status %d." % reply[1])
		return null
	return answer


func _decode(headers, body):
	if "content-type: image/png" in headers:
		var image = Image.new()
		image.load_png_from_buffer(body)
		var texture = ImageTexture.new()
		texture.create_from_image(image)
		return texture
	if headers.match("*content-type: application/*json*"):
		return parse_json(body.get_string_from_utf8())
	return body
