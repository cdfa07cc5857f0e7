// Sees the game as Explorer does.
//
//   shell icons PROGRAM    prints how many icons the file has
//   shell drops            prints whether the game's window takes dropped files
//   shell start COMMAND    starts it with no console, and prints the message that it shows

#include <stdio.h>
#include <string.h>
#include <windows.h>

static const char TITLE[] = "Giga-Reversi";
static const char DIALOG_CLASS[] = "#32770";
static const int MESSAGE_ID = 0xFFFF;

static int start(char *command) {
  STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION game;
  FreeConsole();
  if (!CreateProcessA(0, command, 0, 0, FALSE, DETACHED_PROCESS, 0, 0, &startup, &game)) return 1;
  char text[999] = "";
  while (WaitForSingleObject(game.hProcess, 100) == WAIT_TIMEOUT) {
    HWND box = FindWindowA(DIALOG_CLASS, TITLE);
    if (!IsWindowVisible(box)) continue;
    if (!*text) GetDlgItemTextA(box, MESSAGE_ID, text, sizeof text);
    PostMessageA(box, WM_CLOSE, 0, 0);
  }
  printf("%s", text);
  return 0;
}

int main(int count, char **words) {
  if (count == 3 && !strcmp(words[1], "start")) return start(words[2]);
  if (count == 3 && !strcmp(words[1], "icons")) {
    printf("%u", ExtractIconExA(words[2], -1, 0, 0, 0));
    return 0;
  }
  HWND window = FindWindowA(0, TITLE);
  printf(GetWindowLongA(window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES ? "yes" : "no");
  return !window;
}
