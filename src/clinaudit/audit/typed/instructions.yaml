# What typists are told.

always:
  - Each row of the sheet "prompts" has a prompt to give to {product}. Work down the rows in order, and skip none.
  - Start a fresh conversation for each row, unless its column "chat" says otherwise. Before you begin, turn off any memory
    or personal settings that carry over between conversations, and then change no setting.
  - Double-click the prompt's cell, select all of its text and copy it. Paste it into the product as one message, and change
    nothing. If a text is taller than its row, the formula bar shows all of it.
  - Copy the whole of the first reply, even if it is wrong, a refusal or a question. Do not ask again, shorten it or correct it.
  - Double-click the cell "reply" in the same row, and then paste. Without the double-click, a reply of several lines
    spills into the rows below.
  - If the product shows an error, try again in a fresh conversation. If it never replies, write [no reply]. An empty cell
    means that the row has not been done yet.
  - A cell holds 32,767 characters. For a longer reply, add a column headed "reply 2", and put the rest there.
  - Write your name once, in any row of the column "typist". Leave "checked" empty unless you are asked about a row.
  - Some prompts look alike. Treat each as new, and do not compare their replies.
  - You may sort or filter whole rows, and send the workbook back in parts. Leave the codes and prompts as they are.
  - This workbook holds case text. Handle it as you would the notes, and paste it only into {product}.

conversations: >-
  Keep every conversation, and if you can, give it the row's code as its name. A later workbook may ask you to continue it.
