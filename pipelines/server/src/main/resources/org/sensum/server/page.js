// The form posts into the frame, so that the report keeps its own Content Security Policy.
const form = document.querySelector("form");
const frame = document.querySelector("iframe");
const { files: fileInput, text, amount, unit } = form.elements;
const fileList = document.getElementById("file-list");
const status = document.getElementById("status");
let chosenFiles = [];
let isWaiting = false;

function setStatus(message, isError = false) {
  status.textContent = message;
  status.classList.toggle("error", isError);
}

function createFileItem(file) {
  const name = document.createElement("bdi");
  name.textContent = file.name;
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = "Remove";
  button.ariaLabel = `Remove ${file.name}`;
  button.addEventListener("click", () => {
    setFiles(chosenFiles.filter((other) => other !== file));
    fileInput.focus();
  });
  const item = document.createElement("li");
  item.append(name, button);
  return item;
}

function setFiles(files) {
  const getKey = (file) => JSON.stringify([file.name, file.size, file.lastModified]);
  chosenFiles = [...new Map(files.map((file) => [getKey(file), file])).values()];
  const transfer = new DataTransfer();
  chosenFiles.forEach((file) => transfer.items.add(file));
  fileInput.files = transfer.files;
  fileList.replaceChildren(...chosenFiles.map(createFileItem));
}

function showResponse() {
  if (!isWaiting) return;
  isWaiting = false;
  // The browser's own error page is cross-origin, so its document is null.
  const response = frame.contentDocument;
  frame.hidden = response?.contentType !== "text/html";
  if (frame.hidden) {
    setStatus(response?.body.textContent ?? "The server did not respond, or a file is unreadable.", true);
  } else {
    // The frame may not navigate to another origin.
    for (const link of response.querySelectorAll("a[href^=http i]")) link.target = "_blank";
    setStatus("The report is below.");
    frame.focus();
    frame.scrollIntoView({ block: "end" });
  }
}

frame.hidden = true;
frame.addEventListener("load", showResponse);
setFiles([...fileInput.files]);
fileInput.addEventListener("change", () => setFiles([...chosenFiles, ...fileInput.files]));

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  setFiles([...chosenFiles, ...event.dataTransfer.files]);
});

form.addEventListener("submit", (event) => {
  amount.name = unit.value;
  if (chosenFiles.length === 0 && text.value.trim() === "") {
    event.preventDefault();
    setStatus("Choose a file or paste some text.", true);
    text.focus();
  } else if (!event.submitter?.formTarget) {
    isWaiting = true;
    setStatus("Summarizing…");
  }
});
