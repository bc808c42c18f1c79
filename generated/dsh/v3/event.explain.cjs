// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var C=Object.defineProperty;var L=Object.getOwnPropertyDescriptor;var K=Object.getOwnPropertyNames;var Z=Object.prototype.hasOwnProperty;var H=(b,x)=>{for(var j in x)C(b,j,{get:x[j],enumerable:!0})},J=(b,x,j,g)=>{if(x&&typeof x=="object"||typeof x=="function")for(let u of K(x))!Z.call(b,u)&&u!==j&&C(b,u,{get:()=>x[u],enumerable:!(g=L(x,
u))||g.enumerable});return b};var z=b=>J(C({},"__esModule",{value:!0}),b);var dr={};H(dr,{unions:()=>ar,validate:()=>sr,wordings:()=>or});module.exports=z(dr);var R=b=>Q(b)?`.${b}`:`[${JSON.stringify(b)}]`,Q=b=>X(b)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(b),X=b=>Y.has(b),Y=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var q=b=>{let x=j=>{if(b.length===0)return!0;let g=b[b.length-1].path;return j.length>g.length||g.substring(0,j.length)!==j};return(j,g)=>(j&&x(g.path)&&(g.value===void 0&&(g.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${g.expected}\` typed value next time.`].join(`
`)),b.push(g)),!1)};var A=b=>Object.assign(b,{"~standard":{version:1,vendor:"typia",validate:x=>{let j=b(x);return j.success?{value:j.data}:{issues:j.errors.map(g=>({message:`expected ${g.expected}, got ${g.value}`,path:re(
g.path)}))}}}}),$;(function(b){b[b.Start=0]="Start",b[b.Property=1]="Property",b[b.StringKey=2]="StringKey",b[b.NumberKey=3]="NumberKey"})($||($={}));var re=b=>{if(!b.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(b)}`);let x=[],j="",g=$.Start,u=5;for(;u<b.length-1;){u++;let o=b[u];if(g===$.Property?o==="."||o==="["?(x.push({key:j}),g=$.Start):u===b.length-1?(j+=o,x.push({key:j}),
u++,g=$.Start):j+=o:g===$.StringKey?o==='"'?(x.push({key:JSON.parse(j+o)}),u+=2,g=$.Start):o==="\\"?(j+=b[u],u++,j+=b[u]):j+=o:g===$.NumberKey&&(o==="]"?(x.push({key:Number.parseInt(j)}),u++,g=$.Start):
j+=o),g===$.Start&&u<b.length-1){let a=b[u];if(j="",a==="[")b[u+1]==='"'?(g=$.StringKey,u++,j='"'):g=$.NumberKey;else if(a===".")g=$.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(g!==$.Start)throw new Error(`Failed to parse path: ${JSON.stringify(b)}`);return x};var se=b=>{let x=0;for(let j of b)x++;return x};var T=(b,x)=>b.length>=2*x||se(b)>=x,ae=b=>b.every((x,j)=>j===0||typeof x==typeof b[0]&&b[j-1]<x),B=b=>ae(b)||new Set(b).size===b.length,_=/^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}\.\d{3}Z$/u,D=new Set(["\
compact"]),k=(b,x)=>{for(let j in b)if(!x.has(j))return!1;return!0},M=new Set(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"]),oe=new Set(["type","seq","time","data","ignorable",
"surfaceOp"]),de=new Set(["turn","step","message","stream","usage","interrupted"]),W=new Set(["kind","provider","model","replayState"]),V=new Set(["inputTokens","outputTokens","cacheReadTokens","cache\
WriteTokens","reasoningTokens","totalTokens"]),N=new Set(["type","seq","time","data","ignorable"]),ce=new Set(["reason","startsSeries","header"]),ne=new Set(["config","adapterDefaults","tools"]),le=new Set(
["provider","model","reasoningEffort","temperature","maxTokens","stop"]),me=new Set(["reasoningEffort","maxTokens"]),fe=new Set(["provider","model","contextWindow","systemPromptUpdate"]),ye=new Set(["\
inherited"]),ue=new Set(["target","start","inserted","removedCount","outcome"]),ve=new Set(["mode","source"]),ge=new Set(["policy","source"]),he=new Set(["id","toolName","callId","reason"]),be=new Set(
["commandId","name","source","args"]),ie=new Set(["commandId","kind","text","sourceEventSeq"]),je=new Set(["compactionId","turn","sourceCommandId"]),xe=new Set(["compactionId","turn","sourceCommandId",
"error"]),Se=new Set(["rootCallId","parentCallId","subCallId","name","arguments","isError","content","error"]),F=new Set(["name","code","reason"]),Re=new Set(["text","category"]),Ie=new Set(["turn","p\
oint","dialect","handlerId","matcher"]),qe=new Set(["turn","point","handlerId","decision","durationMs","exitCode","stderrSummary"]),Ae=new Set(["runId","seq","label","childId","phase"]),ke=new Set(["i\
d","name","description","provider","context","phase","error"]),Te=new Set(["id","revision","subject","description","status","blockedBy","writeScopes","ownerId"]),Oe=new Set(["provider","model","reason\
ingEffort"]),Ee=new Set(["sessionId","throughSeq","sessionFormatVersion"]),Ne=new Set(["messageId","rating","version","createdAt","updatedAt","note","category"]),Pe=new Set(["path","description"]),we=new Set(
["turn","step","message","meta"]),G=new Set(["type","toolCallId","content","isError"]),$e=new Set(["turn","step","message","error","meta"]),_e=new Set(["compactionId","shadowedRange","shadowedSeqs","s\
hadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput"]),De=new Set(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","s\
ummary","sourceCommandId","maxTokens","usage","rawOutput","llmStreamCall"]),U=new Set(["message","code","status","providerRetryAfterMs","requestId","offloadImages"]),Ve=new Set(["kind","provider","mod\
el"]),Ue=new Set(["mode","version","provider","label"]),Ce=new Set(["mode","version","provider","label","agentProvider","agentModel","agentReasoningEffort","persona","toolFilter"]),Me=new Set(["allow",
"deny"]),Be=new Set(["operation","version","id","acceptedAt"]),We=new Set(["mode","version","childId","childCreatedAt","label"]),Fe=new Set(["type","attachment","offloaded"]),Ge=new Set(["attachmentId",
"mediaType","bytes","width","height","name","originalDimensions"]),Le=new Set(["kind","rpcId","clientTimeZone"]),Ke=new Set(["kind","plugin","form"]),Ze=new Set(["kind","plugin","compactionId","source\
CommandId","form"]),He=new Set(["kind","plugin","compactionId","sourceCommandId","form","summary"]),Je=new Set(["kind","plugin","compactionId","sourceCommandId","form","sections"]),ze=new Set(["kind",
"form","changes","baseline","baselineIdentity"]),Qe=new Set(["action","scope","path","digest"]),Xe=new Set(["kind","form","entries","update"]),Ye=new Set(["sessionId","label","capturedThroughSeq","cap\
turedFormatVersion","compacted","originalMessages","retainedMessages","omittedMessages","omittedBytes","truncated","inputIndex"]),pe=new Set(["type","time0","index","id","name","dt","args"]),er=new Set(
["type","index","id","name","argumentsDelta"]),rr=new Set(["type","reason","replayState"]),tr=new Set(["response","blocks"]),sr=(()=>{let b=(o,a=!0)=>typeof o.type=="string"&&!1,x=(o,a,e=!0)=>[typeof o.
type=="string"&&u(e,{path:a+".type",expected:"string & Rule0",value:o.type})||u(e,{path:a+".type",expected:"(string & Rule0)",value:o.type}),e===!1||Object.keys(o).map(t=>(["type"].some(s=>t===s)||o[t]===
void 0,!0)).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"\
DshV3Event",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"DshV3Event",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
ar={Union0:{key:"type",tags:["user/message","assistant/message","tool/result","system/message","assistant/attempt","step/start","step/end","tool/call","turn/start","turn/end","request/header","request\
/context","todo/write","session/end-seed","agent/inbox/spliced","agent-preset/selected","permission/preset","sandbox/mode","approval/policy","approval/asked","approval/decided","command/run","command/\
done","compaction/start","compaction/end","compaction/prune","compaction/summary","llm/retry","llm/retry-started","session/title","session/title-llm-request","subagent/descriptor","tool/ptc-dispatch-s\
tart","tool/ptc-dispatch","plan/mode","feedback/record","hook/invoked","hook/result","goal/change","schedule/change","tool-workflow/run-start","tool-workflow/agent-start","tool-workflow/agent-end","to\
ol-workflow/run-end","web/deepseek-search-llm-request","team/member","team/task","team/message/queued","team/message/delivered","model/selection","subagent/model-selection-policy","session-log-deepsee\
k/delivery-accepted","feedback/message-put","feedback/message-delete","deliverables/presented","subagent/catalog","image/offload","workspace/changes"],exclusive:!0,arms:[(()=>{let b=(l,f=!0)=>l.type===
"user/message"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991&&typeof l.time=="number"&&Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991&&
typeof l.data=="object"&&l.data!==null&&x(l.data,f)&&(l.ignorable===void 0||l.ignorable===!0)&&l.surfaceOp!==null&&l.surfaceOp!==void 0&&(l.surfaceOp==="append"||typeof l.surfaceOp=="object"&&l.surfaceOp!==
null&&u(l.surfaceOp,f))&&(l.sourceEventSeqs===void 0||Array.isArray(l.sourceEventSeqs)&&l.sourceEventSeqs.length>=1&&l.sourceEventSeqs.every((n,y)=>n!=null&&(typeof n=="number"&&Number.isInteger(n)&&n>=
0&&n<=9007199254740991||Array.isArray(n)&&n.length>=2&&n.length<=2&&n.every((m,v)=>typeof m=="number"&&Number.isInteger(m)&&m>=0&&m<=9007199254740991))))&&k(l,M),x=(l,f=!0)=>typeof l.id=="string"&&T(l.
id,1)&&l.role==="user"&&Array.isArray(l.content)&&l.content.every((n,y)=>typeof n=="object"&&n!==null&&j(n,f))&&typeof l.source=="object"&&l.source!==null&&g(l.source,f)&&Object.keys(l).length===4,j=(l,f=!0)=>typeof l.
type=="string"&&!1,g=(l,f=!0)=>typeof l.kind=="string"&&!1,u=(l,f=!0)=>l.op==="replace"&&typeof l.startSeq=="number"&&Number.isInteger(l.startSeq)&&l.startSeq>=0&&l.startSeq<=9007199254740991&&typeof l.
endSeq=="number"&&Number.isInteger(l.endSeq)&&l.endSeq>=0&&l.endSeq<=9007199254740991&&Object.keys(l).length===3,o=(l,f,n=!0)=>[l.type==="user/message"||c(n,{path:f+".type",expected:'"user/message"',value:l.
type}),typeof l.seq=="number"&&(Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991||c(n,{path:f+".seq",expected:"number & Rule1",value:l.seq}))||c(n,{path:f+".seq",expected:"(number & Rule1)",
value:l.seq}),typeof l.time=="number"&&(Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991||c(n,{path:f+".time",expected:"number & Rule2",value:l.time}))||c(n,{path:f+".time",
expected:"(number & Rule2)",value:l.time}),(typeof l.data=="object"&&l.data!==null||c(n,{path:f+".data",expected:"DshV3UserMessage",value:l.data}))&&a(l.data,f+".data",n)||c(n,{path:f+".data",expected:"\
DshV3UserMessage",value:l.data}),l.ignorable===void 0||l.ignorable===!0||c(n,{path:f+".ignorable",expected:"(true | undefined)",value:l.ignorable}),(l.surfaceOp!==null||c(n,{path:f+".surfaceOp",expected:'\
("append" | __type)',value:l.surfaceOp}))&&(l.surfaceOp!==void 0||c(n,{path:f+".surfaceOp",expected:'("append" | __type)',value:l.surfaceOp}))&&(l.surfaceOp==="append"||(typeof l.surfaceOp=="object"&&
l.surfaceOp!==null||c(n,{path:f+".surfaceOp",expected:'("append" | __type)',value:l.surfaceOp}))&&r(l.surfaceOp,f+".surfaceOp",n)||c(n,{path:f+".surfaceOp",expected:'("append" | __type)',value:l.surfaceOp})),
l.sourceEventSeqs===void 0||(Array.isArray(l.sourceEventSeqs)||c(n,{path:f+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:l.sourceEventSeqs}))&&(l.sourceEventSeqs.
length>=1||c(n,{path:f+".sourceEventSeqs",expected:"Array<> & Rule3",value:l.sourceEventSeqs}))&&l.sourceEventSeqs.map((y,m)=>(y!==null||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"((Array<number \
& Rule1> & Rule5) | (number & Rule1))",value:y}))&&(y!==void 0||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:y}))&&(typeof y=="number"&&(Number.
isInteger(y)&&y>=0&&y<=9007199254740991||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"number & Rule1",value:y}))||(Array.isArray(y)||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"((Array<number &\
 Rule1> & Rule5) | (number & Rule1))",value:y}))&&(y.length>=2&&y.length<=2||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"Array<> & Rule5",value:y}))&&y.map((v,S)=>typeof v=="number"&&(Number.isInteger(
v)&&v>=0&&v<=9007199254740991||c(n,{path:f+".sourceEventSeqs["+m+"]["+S+"]",expected:"number & Rule1",value:v}))||c(n,{path:f+".sourceEventSeqs["+m+"]["+S+"]",expected:"(number & Rule1)",value:v})).every(
v=>v)||c(n,{path:f+".sourceEventSeqs["+m+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:y}))).every(y=>y)||c(n,{path:f+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeq\
s> & Rule3) | undefined)",value:l.sourceEventSeqs}),Object.keys(l).length===5||n===!1||Object.keys(l).map(y=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(v=>y===v))return!0;
let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(y=>y)].every(y=>y),a=(l,f,n=!0)=>[typeof l.id=="string"&&(T(l.id,1)||c(n,{path:f+".id",expected:"string & Rule4",value:l.id}))||c(n,{path:f+".id",expected:"(string & Rule4)",value:l.id}),
l.role==="user"||c(n,{path:f+".role",expected:'"user"',value:l.role}),(Array.isArray(l.content)||c(n,{path:f+".content",expected:"Array<DshV3Block>",value:l.content}))&&l.content.map((y,m)=>(typeof y==
"object"&&y!==null||c(n,{path:f+".content["+m+"]",expected:"DshV3Block",value:y}))&&e(y,f+".content["+m+"]",n)||c(n,{path:f+".content["+m+"]",expected:"DshV3Block",value:y})).every(y=>y)||c(n,{path:f+
".content",expected:"Array<DshV3Block>",value:l.content}),(typeof l.source=="object"&&l.source!==null||c(n,{path:f+".source",expected:"DshV2Source",value:l.source}))&&t(l.source,f+".source",n)||c(n,{path:f+
".source",expected:"DshV2Source",value:l.source}),Object.keys(l).length===4||n===!1||Object.keys(l).map(y=>{if(["id","role","content","source"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:
c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),e=(l,f,n=!0)=>[typeof l.type=="string"&&c(n,{path:f+".type",expected:"string & Rule19",value:l.type})||c(n,{path:f+".type",expected:"(string & Rule19)",value:l.type}),n===
!1||Object.keys(l).map(y=>(["type"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),t=(l,f,n=!0)=>[typeof l.kind=="string"&&c(n,{path:f+".kind",expected:"string & Rule20",value:l.kind})||c(
n,{path:f+".kind",expected:"(string & Rule20)",value:l.kind}),n===!1||Object.keys(l).map(y=>(["kind"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),r=(l,f,n=!0)=>[l.op==="replace"||c(n,{
path:f+".op",expected:'"replace"',value:l.op}),typeof l.startSeq=="number"&&(Number.isInteger(l.startSeq)&&l.startSeq>=0&&l.startSeq<=9007199254740991||c(n,{path:f+".startSeq",expected:"number & Rule1",
value:l.startSeq}))||c(n,{path:f+".startSeq",expected:"(number & Rule1)",value:l.startSeq}),typeof l.endSeq=="number"&&(Number.isInteger(l.endSeq)&&l.endSeq>=0&&l.endSeq<=9007199254740991||c(n,{path:f+
".endSeq",expected:"number & Rule1",value:l.endSeq}))||c(n,{path:f+".endSeq",expected:"(number & Rule1)",value:l.endSeq}),Object.keys(l).length===3||n===!1||Object.keys(l).map(y=>{if(["op","startSeq",
"endSeq"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remov\
e the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),s=(l,f=!0)=>typeof l=="object"&&l!==null&&b(l,!0),d,c;return A(l=>{if(s(l)===!1){d=[],c=q(d),((n,y,m=!0)=>(typeof n=="object"&&n!==null||c(!0,{path:y+"",expected:"Union\
0Part0",value:n}))&&o(n,y+"",!0)||c(!0,{path:y+"",expected:"Union0Part0",value:n}))(l,"$input",!0);let f=d.length===0;return f?{success:f,data:l}:{success:f,errors:d,data:l}}return{success:!0,data:l}})})(),
(()=>{let b=(h,I=!0)=>h.type==="assistant/message"&&typeof h.seq=="number"&&Number.isInteger(h.seq)&&h.seq>=0&&h.seq<=9007199254740991&&typeof h.time=="number"&&Number.isInteger(h.time)&&h.time>=-9007199254740991&&
h.time<=9007199254740991&&typeof h.data=="object"&&h.data!==null&&x(h.data,I)&&(h.ignorable===void 0||h.ignorable===!0)&&h.surfaceOp!==null&&h.surfaceOp!==void 0&&(h.surfaceOp==="append"||typeof h.surfaceOp==
"object"&&h.surfaceOp!==null&&t(h.surfaceOp,I))&&k(h,oe),x=(h,I=!0)=>typeof h.turn=="number"&&Number.isInteger(h.turn)&&h.turn>=1&&h.turn<=9007199254740991&&typeof h.step=="number"&&Number.isInteger(h.
step)&&h.step>=1&&h.step<=9007199254740991&&typeof h.message=="object"&&h.message!==null&&j(h.message,I)&&Array.isArray(h.stream)&&h.stream.every((O,E)=>typeof O=="object"&&O!==null&&a(O,I))&&(h.usage===
void 0||typeof h.usage=="object"&&h.usage!==null&&e(h.usage,I))&&(h.interrupted===void 0||h.interrupted===!0)&&k(h,de),j=(h,I=!0)=>typeof h.id=="string"&&T(h.id,1)&&h.role==="assistant"&&Array.isArray(
h.content)&&h.content.every((O,E)=>typeof O=="object"&&O!==null&&g(O,I))&&typeof h.source=="object"&&h.source!==null&&u(h.source,I)&&Object.keys(h).length===4,g=(h,I=!0)=>typeof h.type=="string"&&!1,u=(h,I=!0)=>h.
kind==="model"&&typeof h.provider=="string"&&T(h.provider,1)&&typeof h.model=="string"&&T(h.model,1)&&(h.replayState===null||h.replayState===void 0||typeof h.replayState=="string"||typeof h.replayState==
"number"||typeof h.replayState=="boolean"||Array.isArray(h.replayState)||typeof h.replayState=="object"&&h.replayState!==null&&Array.isArray(h.replayState)===!1&&o(h.replayState,I))&&k(h,W),o=(h,I=!0)=>!0,
a=(h,I=!0)=>typeof h.type=="string"&&!1,e=(h,I=!0)=>typeof h.inputTokens=="number"&&Number.isInteger(h.inputTokens)&&h.inputTokens>=0&&h.inputTokens<=9007199254740991&&typeof h.outputTokens=="number"&&
Number.isInteger(h.outputTokens)&&h.outputTokens>=0&&h.outputTokens<=9007199254740991&&(h.cacheReadTokens===void 0||typeof h.cacheReadTokens=="number"&&Number.isInteger(h.cacheReadTokens)&&h.cacheReadTokens>=
0&&h.cacheReadTokens<=9007199254740991)&&(h.cacheWriteTokens===void 0||typeof h.cacheWriteTokens=="number"&&Number.isInteger(h.cacheWriteTokens)&&h.cacheWriteTokens>=0&&h.cacheWriteTokens<=9007199254740991)&&
(h.reasoningTokens===void 0||typeof h.reasoningTokens=="number"&&Number.isInteger(h.reasoningTokens)&&h.reasoningTokens>=0&&h.reasoningTokens<=9007199254740991)&&(h.totalTokens===void 0||typeof h.totalTokens==
"number"&&Number.isInteger(h.totalTokens)&&h.totalTokens>=0&&h.totalTokens<=9007199254740991)&&k(h,V),t=(h,I=!0)=>h.op==="replace"&&typeof h.startSeq=="number"&&Number.isInteger(h.startSeq)&&h.startSeq>=
0&&h.startSeq<=9007199254740991&&typeof h.endSeq=="number"&&Number.isInteger(h.endSeq)&&h.endSeq>=0&&h.endSeq<=9007199254740991&&Object.keys(h).length===3,r=(h,I,O=!0)=>[h.type==="assistant/message"||
i(O,{path:I+".type",expected:'"assistant/message"',value:h.type}),typeof h.seq=="number"&&(Number.isInteger(h.seq)&&h.seq>=0&&h.seq<=9007199254740991||i(O,{path:I+".seq",expected:"number & Rule1",value:h.
seq}))||i(O,{path:I+".seq",expected:"(number & Rule1)",value:h.seq}),typeof h.time=="number"&&(Number.isInteger(h.time)&&h.time>=-9007199254740991&&h.time<=9007199254740991||i(O,{path:I+".time",expected:"\
number & Rule2",value:h.time}))||i(O,{path:I+".time",expected:"(number & Rule2)",value:h.time}),(typeof h.data=="object"&&h.data!==null||i(O,{path:I+".data",expected:"DshV3AssistantReply",value:h.data}))&&
s(h.data,I+".data",O)||i(O,{path:I+".data",expected:"DshV3AssistantReply",value:h.data}),h.ignorable===void 0||h.ignorable===!0||i(O,{path:I+".ignorable",expected:"(true | undefined)",value:h.ignorable}),
(h.surfaceOp!==null||i(O,{path:I+".surfaceOp",expected:'("append" | __type.o3)',value:h.surfaceOp}))&&(h.surfaceOp!==void 0||i(O,{path:I+".surfaceOp",expected:'("append" | __type.o3)',value:h.surfaceOp}))&&
(h.surfaceOp==="append"||(typeof h.surfaceOp=="object"&&h.surfaceOp!==null||i(O,{path:I+".surfaceOp",expected:'("append" | __type.o3)',value:h.surfaceOp}))&&m(h.surfaceOp,I+".surfaceOp",O)||i(O,{path:I+
".surfaceOp",expected:'("append" | __type.o3)',value:h.surfaceOp})),Object.keys(h).length===5||O===!1||Object.keys(h).map(E=>{if(["type","seq","time","data","ignorable","surfaceOp"].some(w=>E===w))return!0;
let P=h[E];return P===void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The property \`${E}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(E=>E)].every(E=>E),s=(h,I,O=!0)=>[typeof h.turn=="number"&&(Number.isInteger(h.turn)&&h.turn>=1&&h.turn<=9007199254740991||i(O,{path:I+".turn",expected:"number & Rule6",value:h.turn}))||i(
O,{path:I+".turn",expected:"(number & Rule6)",value:h.turn}),typeof h.step=="number"&&(Number.isInteger(h.step)&&h.step>=1&&h.step<=9007199254740991||i(O,{path:I+".step",expected:"number & Rule6",value:h.
step}))||i(O,{path:I+".step",expected:"(number & Rule6)",value:h.step}),(typeof h.message=="object"&&h.message!==null||i(O,{path:I+".message",expected:"DshV3AssistantMessage",value:h.message}))&&d(h.message,
I+".message",O)||i(O,{path:I+".message",expected:"DshV3AssistantMessage",value:h.message}),(Array.isArray(h.stream)||i(O,{path:I+".stream",expected:"Array<DshV3StreamRecord>",value:h.stream}))&&h.stream.
map((E,P)=>(typeof E=="object"&&E!==null||i(O,{path:I+".stream["+P+"]",expected:"DshV3StreamRecord",value:E}))&&n(E,I+".stream["+P+"]",O)||i(O,{path:I+".stream["+P+"]",expected:"DshV3StreamRecord",value:E})).
every(E=>E)||i(O,{path:I+".stream",expected:"Array<DshV3StreamRecord>",value:h.stream}),h.usage===void 0||(typeof h.usage=="object"&&h.usage!==null||i(O,{path:I+".usage",expected:"(DshV0LateUsage | un\
defined)",value:h.usage}))&&y(h.usage,I+".usage",O)||i(O,{path:I+".usage",expected:"(DshV0LateUsage | undefined)",value:h.usage}),h.interrupted===void 0||h.interrupted===!0||i(O,{path:I+".interrupted",
expected:"(true | undefined)",value:h.interrupted}),Object.keys(h).length===4||O===!1||Object.keys(h).map(E=>{if(["turn","step","message","stream","usage","interrupted"].some(w=>E===w))return!0;let P=h[E];
return P===void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The property \`${E}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(E=>E)].every(E=>E),d=(h,I,O=!0)=>[typeof h.id=="string"&&(T(h.id,1)||i(O,{path:I+".id",expected:"string & Rule4",value:h.id}))||i(O,{path:I+".id",expected:"(string & Rule4)",value:h.id}),
h.role==="assistant"||i(O,{path:I+".role",expected:'"assistant"',value:h.role}),(Array.isArray(h.content)||i(O,{path:I+".content",expected:"Array<DshV3Block>",value:h.content}))&&h.content.map((E,P)=>(typeof E==
"object"&&E!==null||i(O,{path:I+".content["+P+"]",expected:"DshV3Block",value:E}))&&c(E,I+".content["+P+"]",O)||i(O,{path:I+".content["+P+"]",expected:"DshV3Block",value:E})).every(E=>E)||i(O,{path:I+
".content",expected:"Array<DshV3Block>",value:h.content}),(typeof h.source=="object"&&h.source!==null||i(O,{path:I+".source",expected:"DshV0ModelSource",value:h.source}))&&l(h.source,I+".source",O)||i(
O,{path:I+".source",expected:"DshV0ModelSource",value:h.source}),Object.keys(h).length===4||O===!1||Object.keys(h).map(E=>{if(["id","role","content","source"].some(w=>E===w))return!0;let P=h[E];return P===
void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The property \`${E}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(E=>E)].every(E=>E),c=(h,I,O=!0)=>[typeof h.type=="string"&&i(O,{path:I+".type",expected:"string & Rule19",value:h.type})||i(O,{path:I+".type",expected:"(string & Rule19)",value:h.type}),O===
!1||Object.keys(h).map(E=>(["type"].some(w=>E===w)||h[E]===void 0,!0)).every(E=>E)].every(E=>E),l=(h,I,O=!0)=>[h.kind==="model"||i(O,{path:I+".kind",expected:'"model"',value:h.kind}),typeof h.provider==
"string"&&(T(h.provider,1)||i(O,{path:I+".provider",expected:"string & Rule4",value:h.provider}))||i(O,{path:I+".provider",expected:"(string & Rule4)",value:h.provider}),typeof h.model=="string"&&(T(h.
model,1)||i(O,{path:I+".model",expected:"string & Rule4",value:h.model}))||i(O,{path:I+".model",expected:"(string & Rule4)",value:h.model}),h.replayState===null||h.replayState===void 0||typeof h.replayState==
"string"||typeof h.replayState=="number"||typeof h.replayState=="boolean"||Array.isArray(h.replayState)||typeof h.replayState=="object"&&h.replayState!==null&&Array.isArray(h.replayState)===!1&&f(h.replayState,
I+".replayState",O)||i(O,{path:I+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | undefined)",value:h.replayState})||i(O,{path:I+".replayState",expected:"(Array<u\
nknown> | __type | boolean | null | number | string | undefined)",value:h.replayState}),Object.keys(h).length===3||O===!1||Object.keys(h).map(E=>{if(["kind","provider","model","replayState"].some(w=>E===
w))return!0;let P=h[E];return P===void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The property \`${E}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(E=>E)].every(E=>E),f=(h,I,O=!0)=>[O===!1||Object.keys(h).map(E=>(h[E]===void 0,!0)).every(E=>E)].every(E=>E),n=(h,I,O=!0)=>[typeof h.type=="string"&&i(O,{path:I+".type",expected:"string &\
 Rule21",value:h.type})||i(O,{path:I+".type",expected:"(string & Rule21)",value:h.type}),O===!1||Object.keys(h).map(E=>(["type"].some(w=>E===w)||h[E]===void 0,!0)).every(E=>E)].every(E=>E),y=(h,I,O=!0)=>[
typeof h.inputTokens=="number"&&(Number.isInteger(h.inputTokens)&&h.inputTokens>=0&&h.inputTokens<=9007199254740991||i(O,{path:I+".inputTokens",expected:"number & Rule1",value:h.inputTokens}))||i(O,{path:I+
".inputTokens",expected:"(number & Rule1)",value:h.inputTokens}),typeof h.outputTokens=="number"&&(Number.isInteger(h.outputTokens)&&h.outputTokens>=0&&h.outputTokens<=9007199254740991||i(O,{path:I+".\
outputTokens",expected:"number & Rule1",value:h.outputTokens}))||i(O,{path:I+".outputTokens",expected:"(number & Rule1)",value:h.outputTokens}),h.cacheReadTokens===void 0||typeof h.cacheReadTokens=="n\
umber"&&(Number.isInteger(h.cacheReadTokens)&&h.cacheReadTokens>=0&&h.cacheReadTokens<=9007199254740991||i(O,{path:I+".cacheReadTokens",expected:"number & Rule1",value:h.cacheReadTokens}))||i(O,{path:I+
".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:h.cacheReadTokens}),h.cacheWriteTokens===void 0||typeof h.cacheWriteTokens=="number"&&(Number.isInteger(h.cacheWriteTokens)&&h.cacheWriteTokens>=
0&&h.cacheWriteTokens<=9007199254740991||i(O,{path:I+".cacheWriteTokens",expected:"number & Rule1",value:h.cacheWriteTokens}))||i(O,{path:I+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",
value:h.cacheWriteTokens}),h.reasoningTokens===void 0||typeof h.reasoningTokens=="number"&&(Number.isInteger(h.reasoningTokens)&&h.reasoningTokens>=0&&h.reasoningTokens<=9007199254740991||i(O,{path:I+
".reasoningTokens",expected:"number & Rule1",value:h.reasoningTokens}))||i(O,{path:I+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:h.reasoningTokens}),h.totalTokens===void 0||typeof h.
totalTokens=="number"&&(Number.isInteger(h.totalTokens)&&h.totalTokens>=0&&h.totalTokens<=9007199254740991||i(O,{path:I+".totalTokens",expected:"number & Rule1",value:h.totalTokens}))||i(O,{path:I+".t\
otalTokens",expected:"((number & Rule1) | undefined)",value:h.totalTokens}),Object.keys(h).length===2||O===!1||Object.keys(h).map(E=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteToke\
ns","reasoningTokens","totalTokens"].some(w=>E===w))return!0;let P=h[E];return P===void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The property \`${E}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(E=>E)].every(E=>E),m=(h,I,O=!0)=>[h.op==="replace"||i(O,{path:I+".op",expected:'"replace"',value:h.op}),typeof h.startSeq=="number"&&(Number.isInteger(h.startSeq)&&h.startSeq>=0&&h.startSeq<=
9007199254740991||i(O,{path:I+".startSeq",expected:"number & Rule1",value:h.startSeq}))||i(O,{path:I+".startSeq",expected:"(number & Rule1)",value:h.startSeq}),typeof h.endSeq=="number"&&(Number.isInteger(
h.endSeq)&&h.endSeq>=0&&h.endSeq<=9007199254740991||i(O,{path:I+".endSeq",expected:"number & Rule1",value:h.endSeq}))||i(O,{path:I+".endSeq",expected:"(number & Rule1)",value:h.endSeq}),Object.keys(h).
length===3||O===!1||Object.keys(h).map(E=>{if(["op","startSeq","endSeq"].some(w=>E===w))return!0;let P=h[E];return P===void 0?!0:i(O,{path:I+R(E),expected:"undefined",value:P,description:[`The propert\
y \`${E}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(E=>E)].every(E=>E),v=(h,I=!0)=>typeof h=="object"&&h!==null&&b(h,!0),S,i;return A(h=>{if(v(h)===!1){S=[],i=q(S),((O,E,P=!0)=>(typeof O=="object"&&O!==null||i(!0,{path:E+"",expected:"Union\
0Part1",value:O}))&&r(O,E+"",!0)||i(!0,{path:E+"",expected:"Union0Part1",value:O}))(h,"$input",!0);let I=S.length===0;return I?{success:I,data:h}:{success:I,errors:S,data:h}}return{success:!0,data:h}})})(),
(()=>{let b=(r,s=!0)=>r.type==="tool/result"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&r.surfaceOp!==null&&r.surfaceOp!==void 0&&(r.surfaceOp==="append"||typeof r.surfaceOp==
"object"&&r.surfaceOp!==null&&j(r.surfaceOp,s))&&(r.sourceEventSeqs===void 0||Array.isArray(r.sourceEventSeqs)&&r.sourceEventSeqs.length>=1&&r.sourceEventSeqs.every((d,c)=>d!=null&&(typeof d=="number"&&
Number.isInteger(d)&&d>=0&&d<=9007199254740991||Array.isArray(d)&&d.length>=2&&d.length<=2&&d.every((l,f)=>typeof l=="number"&&Number.isInteger(l)&&l>=0&&l<=9007199254740991))))&&k(r,M),x=(r,s=!0)=>typeof r.
turn=="number"&&!1,j=(r,s=!0)=>r.op==="replace"&&typeof r.startSeq=="number"&&Number.isInteger(r.startSeq)&&r.startSeq>=0&&r.startSeq<=9007199254740991&&typeof r.endSeq=="number"&&Number.isInteger(r.endSeq)&&
r.endSeq>=0&&r.endSeq<=9007199254740991&&Object.keys(r).length===3,g=(r,s,d=!0)=>[r.type==="tool/result"||t(d,{path:s+".type",expected:'"tool/result"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(
r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(
r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data==
"object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3ToolResult",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3ToolResult",value:r.data}),r.ignorable===void 0||r.ignorable===
!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),(r.surfaceOp!==null||t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp}))&&(r.surfaceOp!==void 0||
t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp}))&&(r.surfaceOp==="append"||(typeof r.surfaceOp=="object"&&r.surfaceOp!==null||t(d,{path:s+".surfaceOp",expected:'("append" |\
 __type)',value:r.surfaceOp}))&&o(r.surfaceOp,s+".surfaceOp",d)||t(d,{path:s+".surfaceOp",expected:'("append" | __type)',value:r.surfaceOp})),r.sourceEventSeqs===void 0||(Array.isArray(r.sourceEventSeqs)||
t(d,{path:s+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:r.sourceEventSeqs}))&&(r.sourceEventSeqs.length>=1||t(d,{path:s+".sourceEventSeqs",expected:"Array<> &\
 Rule3",value:r.sourceEventSeqs}))&&r.sourceEventSeqs.map((c,l)=>(c!==null||t(d,{path:s+".sourceEventSeqs["+l+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(c!==void 0||
t(d,{path:s+".sourceEventSeqs["+l+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".so\
urceEventSeqs["+l+"]",expected:"number & Rule1",value:c}))||(Array.isArray(c)||t(d,{path:s+".sourceEventSeqs["+l+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))&&(c.length>=
2&&c.length<=2||t(d,{path:s+".sourceEventSeqs["+l+"]",expected:"Array<> & Rule5",value:c}))&&c.map((f,n)=>typeof f=="number"&&(Number.isInteger(f)&&f>=0&&f<=9007199254740991||t(d,{path:s+".sourceEvent\
Seqs["+l+"]["+n+"]",expected:"number & Rule1",value:f}))||t(d,{path:s+".sourceEventSeqs["+l+"]["+n+"]",expected:"(number & Rule1)",value:f})).every(f=>f)||t(d,{path:s+".sourceEventSeqs["+l+"]",expected:"\
((Array<number & Rule1> & Rule5) | (number & Rule1))",value:c}))).every(c=>c)||t(d,{path:s+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:r.sourceEventSeqs}),Object.
keys(r).length===5||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"\
undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.turn=="number"&&t(d,{path:s+".turn",expected:"number & Rule7",value:r.turn})||t(d,{path:s+".turn",expected:"(number & Rule7)",value:r.turn}),d===
!1||Object.keys(r).map(c=>(["turn"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[r.op==="replace"||t(d,{path:s+".op",expected:'"replace"',value:r.op}),typeof r.startSeq==
"number"&&(Number.isInteger(r.startSeq)&&r.startSeq>=0&&r.startSeq<=9007199254740991||t(d,{path:s+".startSeq",expected:"number & Rule1",value:r.startSeq}))||t(d,{path:s+".startSeq",expected:"(number &\
 Rule1)",value:r.startSeq}),typeof r.endSeq=="number"&&(Number.isInteger(r.endSeq)&&r.endSeq>=0&&r.endSeq<=9007199254740991||t(d,{path:s+".endSeq",expected:"number & Rule1",value:r.endSeq}))||t(d,{path:s+
".endSeq",expected:"(number & Rule1)",value:r.endSeq}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["op","startSeq","endSeq"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(
d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part2",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part2",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(n,y=!0)=>n.type==="system/message"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.isInteger(n.time)&&n.time>=-9007199254740991&&
n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,y)&&(n.ignorable===void 0||n.ignorable===!0)&&n.surfaceOp!==null&&n.surfaceOp!==void 0&&(n.surfaceOp==="append"||typeof n.surfaceOp==
"object"&&n.surfaceOp!==null&&o(n.surfaceOp,y))&&(n.sourceEventSeqs===void 0||Array.isArray(n.sourceEventSeqs)&&n.sourceEventSeqs.length>=1&&n.sourceEventSeqs.every((m,v)=>m!=null&&(typeof m=="number"&&
Number.isInteger(m)&&m>=0&&m<=9007199254740991||Array.isArray(m)&&m.length>=2&&m.length<=2&&m.every((S,i)=>typeof S=="number"&&Number.isInteger(S)&&S>=0&&S<=9007199254740991))))&&k(n,M),x=(n,y=!0)=>typeof n.
turn=="number"&&Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991&&typeof n.step=="number"&&Number.isInteger(n.step)&&n.step>=1&&n.step<=9007199254740991&&typeof n.message=="object"&&n.message!==
null&&j(n.message,y)&&Object.keys(n).length===3,j=(n,y=!0)=>typeof n.id=="string"&&T(n.id,1)&&n.role==="system"&&Array.isArray(n.content)&&n.content.every((m,v)=>typeof m=="object"&&m!==null&&g(m,y))&&
typeof n.source=="object"&&n.source!==null&&u(n.source,y)&&Object.keys(n).length===4,g=(n,y=!0)=>typeof n.type=="string"&&!1,u=(n,y=!0)=>n.kind==="plugin"&&n.plugin==="@deepseek-ai/dsh-system-prompt"&&
Object.keys(n).length===2,o=(n,y=!0)=>n.op==="replace"&&typeof n.startSeq=="number"&&Number.isInteger(n.startSeq)&&n.startSeq>=0&&n.startSeq<=9007199254740991&&typeof n.endSeq=="number"&&Number.isInteger(
n.endSeq)&&n.endSeq>=0&&n.endSeq<=9007199254740991&&Object.keys(n).length===3,a=(n,y,m=!0)=>[n.type==="system/message"||f(m,{path:y+".type",expected:'"system/message"',value:n.type}),typeof n.seq=="nu\
mber"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||f(m,{path:y+".seq",expected:"number & Rule1",value:n.seq}))||f(m,{path:y+".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time==
"number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||f(m,{path:y+".time",expected:"number & Rule2",value:n.time}))||f(m,{path:y+".time",expected:"(number & Rule2)",
value:n.time}),(typeof n.data=="object"&&n.data!==null||f(m,{path:y+".data",expected:"DshV3SystemPrompt",value:n.data}))&&e(n.data,y+".data",m)||f(m,{path:y+".data",expected:"DshV3SystemPrompt",value:n.
data}),n.ignorable===void 0||n.ignorable===!0||f(m,{path:y+".ignorable",expected:"(true | undefined)",value:n.ignorable}),(n.surfaceOp!==null||f(m,{path:y+".surfaceOp",expected:'("append" | __type.o1)',
value:n.surfaceOp}))&&(n.surfaceOp!==void 0||f(m,{path:y+".surfaceOp",expected:'("append" | __type.o1)',value:n.surfaceOp}))&&(n.surfaceOp==="append"||(typeof n.surfaceOp=="object"&&n.surfaceOp!==null||
f(m,{path:y+".surfaceOp",expected:'("append" | __type.o1)',value:n.surfaceOp}))&&d(n.surfaceOp,y+".surfaceOp",m)||f(m,{path:y+".surfaceOp",expected:'("append" | __type.o1)',value:n.surfaceOp})),n.sourceEventSeqs===
void 0||(Array.isArray(n.sourceEventSeqs)||f(m,{path:y+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule3) | undefined)",value:n.sourceEventSeqs}))&&(n.sourceEventSeqs.length>=1||f(m,{path:y+
".sourceEventSeqs",expected:"Array<> & Rule3",value:n.sourceEventSeqs}))&&n.sourceEventSeqs.map((v,S)=>(v!==null||f(m,{path:y+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) | (nu\
mber & Rule1))",value:v}))&&(v!==void 0||f(m,{path:y+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:v}))&&(typeof v=="number"&&(Number.isInteger(v)&&v>=
0&&v<=9007199254740991||f(m,{path:y+".sourceEventSeqs["+S+"]",expected:"number & Rule1",value:v}))||(Array.isArray(v)||f(m,{path:y+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) \
| (number & Rule1))",value:v}))&&(v.length>=2&&v.length<=2||f(m,{path:y+".sourceEventSeqs["+S+"]",expected:"Array<> & Rule5",value:v}))&&v.map((i,h)=>typeof i=="number"&&(Number.isInteger(i)&&i>=0&&i<=
9007199254740991||f(m,{path:y+".sourceEventSeqs["+S+"]["+h+"]",expected:"number & Rule1",value:i}))||f(m,{path:y+".sourceEventSeqs["+S+"]["+h+"]",expected:"(number & Rule1)",value:i})).every(i=>i)||f(
m,{path:y+".sourceEventSeqs["+S+"]",expected:"((Array<number & Rule1> & Rule5) | (number & Rule1))",value:v}))).every(v=>v)||f(m,{path:y+".sourceEventSeqs",expected:"((Array<DshV0LateCitedSeqs> & Rule\
3) | undefined)",value:n.sourceEventSeqs}),Object.keys(n).length===5||m===!1||Object.keys(n).map(v=>{if(["type","seq","time","data","ignorable","surfaceOp","sourceEventSeqs"].some(i=>v===i))return!0;let S=n[v];
return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,y,m=!0)=>[typeof n.turn=="number"&&(Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991||f(m,{path:y+".turn",expected:"number & Rule6",value:n.turn}))||f(
m,{path:y+".turn",expected:"(number & Rule6)",value:n.turn}),typeof n.step=="number"&&(Number.isInteger(n.step)&&n.step>=1&&n.step<=9007199254740991||f(m,{path:y+".step",expected:"number & Rule6",value:n.
step}))||f(m,{path:y+".step",expected:"(number & Rule6)",value:n.step}),(typeof n.message=="object"&&n.message!==null||f(m,{path:y+".message",expected:"DshV3SystemMessage",value:n.message}))&&t(n.message,
y+".message",m)||f(m,{path:y+".message",expected:"DshV3SystemMessage",value:n.message}),Object.keys(n).length===3||m===!1||Object.keys(n).map(v=>{if(["turn","step","message"].some(i=>v===i))return!0;let S=n[v];
return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,y,m=!0)=>[typeof n.id=="string"&&(T(n.id,1)||f(m,{path:y+".id",expected:"string & Rule4",value:n.id}))||f(m,{path:y+".id",expected:"(string & Rule4)",value:n.id}),
n.role==="system"||f(m,{path:y+".role",expected:'"system"',value:n.role}),(Array.isArray(n.content)||f(m,{path:y+".content",expected:"Array<DshV3Block>",value:n.content}))&&n.content.map((v,S)=>(typeof v==
"object"&&v!==null||f(m,{path:y+".content["+S+"]",expected:"DshV3Block",value:v}))&&r(v,y+".content["+S+"]",m)||f(m,{path:y+".content["+S+"]",expected:"DshV3Block",value:v})).every(v=>v)||f(m,{path:y+
".content",expected:"Array<DshV3Block>",value:n.content}),(typeof n.source=="object"&&n.source!==null||f(m,{path:y+".source",expected:"__type",value:n.source}))&&s(n.source,y+".source",m)||f(m,{path:y+
".source",expected:"__type",value:n.source}),Object.keys(n).length===4||m===!1||Object.keys(n).map(v=>{if(["id","role","content","source"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{
path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),r=(n,y,m=!0)=>[typeof n.type=="string"&&f(m,{path:y+".type",expected:"string & Rule19",value:n.type})||f(m,{path:y+".type",expected:"(string & Rule19)",value:n.type}),m===
!1||Object.keys(n).map(v=>(["type"].some(i=>v===i)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),s=(n,y,m=!0)=>[n.kind==="plugin"||f(m,{path:y+".kind",expected:'"plugin"',value:n.kind}),n.plugin==="@de\
epseek-ai/dsh-system-prompt"||f(m,{path:y+".plugin",expected:'"@deepseek-ai/dsh-system-prompt"',value:n.plugin}),Object.keys(n).length===2||m===!1||Object.keys(n).map(v=>{if(["kind","plugin"].some(i=>v===
i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(v=>v)].every(v=>v),d=(n,y,m=!0)=>[n.op==="replace"||f(m,{path:y+".op",expected:'"replace"',value:n.op}),typeof n.startSeq=="number"&&(Number.isInteger(n.startSeq)&&n.startSeq>=0&&n.startSeq<=
9007199254740991||f(m,{path:y+".startSeq",expected:"number & Rule1",value:n.startSeq}))||f(m,{path:y+".startSeq",expected:"(number & Rule1)",value:n.startSeq}),typeof n.endSeq=="number"&&(Number.isInteger(
n.endSeq)&&n.endSeq>=0&&n.endSeq<=9007199254740991||f(m,{path:y+".endSeq",expected:"number & Rule1",value:n.endSeq}))||f(m,{path:y+".endSeq",expected:"(number & Rule1)",value:n.endSeq}),Object.keys(n).
length===3||m===!1||Object.keys(n).map(v=>{if(["op","startSeq","endSeq"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The propert\
y \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),c=(n,y=!0)=>typeof n=="object"&&n!==null&&b(n,!0),l,f;return A(n=>{if(c(n)===!1){l=[],f=q(l),((m,v,S=!0)=>(typeof m=="object"&&m!==null||f(!0,{path:v+"",expected:"Union\
0Part3",value:m}))&&a(m,v+"",!0)||f(!0,{path:v+"",expected:"Union0Part3",value:m}))(n,"$input",!0);let y=l.length===0;return y?{success:y,data:n}:{success:y,errors:l,data:n}}return{success:!0,data:n}})})(),
(()=>{let b=(r,s=!0)=>r.type==="assistant/attempt"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.step=="number"&&Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991&&Array.isArray(r.stream)&&r.stream.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&
Object.keys(r).length===3,j=(r,s=!0)=>typeof r.type=="string"&&!1,g=(r,s,d=!0)=>[r.type==="assistant/attempt"||t(d,{path:s+".type",expected:'"assistant/attempt"',value:r.type}),typeof r.seq=="number"&&
(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="n\
umber"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.
time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3AssistantAttempt",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3AssistantAttempt",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),typeof r.step=="number"&&(Number.isInteger(r.step)&&r.step>=1&&r.step<=9007199254740991||t(d,{path:s+".step",expected:"number & Rule6",value:r.
step}))||t(d,{path:s+".step",expected:"(number & Rule6)",value:r.step}),(Array.isArray(r.stream)||t(d,{path:s+".stream",expected:"Array<DshV3StreamRecord>",value:r.stream}))&&r.stream.map((c,l)=>(typeof c==
"object"&&c!==null||t(d,{path:s+".stream["+l+"]",expected:"DshV3StreamRecord",value:c}))&&o(c,s+".stream["+l+"]",d)||t(d,{path:s+".stream["+l+"]",expected:"DshV3StreamRecord",value:c})).every(c=>c)||t(
d,{path:s+".stream",expected:"Array<DshV3StreamRecord>",value:r.stream}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["turn","step","stream"].some(f=>c===f))return!0;let l=r[c];return l===
void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule21",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule21)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part4",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part4",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let b=(e,t=!0)=>e.type==="step/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&
Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.
turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[
e.type==="step/start"||a(r,{path:t+".type",expected:'"step/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"numb\
er & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Step",value:e.
data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||a(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part5",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part5",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="step/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="step/end"||a(r,{path:t+".type",expected:'\
"step/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Step",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".d\
ata",expected:"DshV0Step",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(
e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not d\
efined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||a(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["turn","step"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part6",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part6",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="tool/call"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.callId=="string"&&T(e.callId,1)&&typeof e.name=="string"&&T(e.name,1)&&typeof e.
arguments=="string"&&Object.keys(e).length===5,j=(e,t,r=!0)=>[e.type==="tool/call"||a(r,{path:t+".type",expected:'"tool/call"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||a(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0ToolCall",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.
step}))||a(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.callId=="string"&&(T(e.callId,1)||a(r,{path:t+".callId",expected:"string & Rule4",value:e.callId}))||a(r,{path:t+".call\
Id",expected:"(string & Rule4)",value:e.callId}),typeof e.name=="string"&&(T(e.name,1)||a(r,{path:t+".name",expected:"string & Rule4",value:e.name}))||a(r,{path:t+".name",expected:"(string & Rule4)",value:e.
name}),typeof e.arguments=="string"||a(r,{path:t+".arguments",expected:"string",value:e.arguments}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","step","callId","name","argumen\
ts"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part7",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part7",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="turn/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="turn/start"||a(r,{path:t+".type",expected:'"turn/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.
time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Turn",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0Turn",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["turn"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part8",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part8",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="turn/end"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(r.turn)&&r.turn>=1&&
r.turn<=9007199254740991&&typeof r.reason=="object"&&r.reason!==null&&j(r.reason,s)&&Object.keys(r).length===2,j=(r,s=!0)=>typeof r.kind=="string"&&!1,g=(r,s,d=!0)=>[r.type==="turn/end"||t(d,{path:s+"\
.type",expected:'"turn/end"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",
value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3TurnEnd",value:r.data}))&&u(r.data,s+".data",
d)||t(d,{path:s+".data",expected:"DshV3TurnEnd",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===
4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The pr\
operty \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),(typeof r.reason=="object"&&r.reason!==null||t(d,{path:s+".reason",expected:"DshV3TurnOutcome",value:r.reason}))&&o(r.reason,s+".reason",d)||
t(d,{path:s+".reason",expected:"DshV3TurnOutcome",value:r.reason}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["turn","reason"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.kind=="string"&&t(d,{path:s+".kind",expected:"string & Rule22",value:r.kind})||t(d,{path:s+".kind",expected:"(string & Rule22)",value:r.kind}),d===
!1||Object.keys(r).map(c=>(["kind"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part9",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part9",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let b=(m,v=!0)=>m.type==="request/header"&&typeof m.seq=="number"&&Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991&&typeof m.time=="nu\
mber"&&Number.isInteger(m.time)&&m.time>=-9007199254740991&&m.time<=9007199254740991&&typeof m.data=="object"&&m.data!==null&&x(m.data,v)&&(m.ignorable===void 0||m.ignorable===!0)&&k(m,N),x=(m,v=!0)=>(m.
reason==="change"||m.reason==="initial"||m.reason==="resume"||m.reason==="series")&&(m.startsSeries===void 0||m.startsSeries===!0)&&typeof m.header=="object"&&m.header!==null&&j(m.header,v)&&k(m,ce),j=(m,v=!0)=>typeof m.
config=="object"&&m.config!==null&&g(m.config,v)&&(m.adapterDefaults===void 0||typeof m.adapterDefaults=="object"&&m.adapterDefaults!==null&&Array.isArray(m.adapterDefaults)===!1&&u(m.adapterDefaults,
v))&&(m.tools===void 0||Array.isArray(m.tools)&&m.tools.length>=1&&m.tools.every((S,i)=>typeof S=="object"&&S!==null&&o(S,v)))&&k(m,ne),g=(m,v=!0)=>typeof m.provider=="string"&&T(m.provider,1)&&typeof m.
model=="string"&&T(m.model,1)&&(m.reasoningEffort===void 0||typeof m.reasoningEffort=="string"&&T(m.reasoningEffort,1))&&(m.temperature===void 0||typeof m.temperature=="number"&&Number.isFinite(m.temperature))&&
(m.maxTokens===void 0||typeof m.maxTokens=="number"&&Number.isInteger(m.maxTokens)&&m.maxTokens>=1&&m.maxTokens<=9007199254740991)&&(m.stop===void 0||Array.isArray(m.stop)&&m.stop.every((S,i)=>typeof S==
"string"))&&k(m,le),u=(m,v=!0)=>(m.reasoningEffort===void 0||m.reasoningEffort===!0)&&(m.maxTokens===void 0||m.maxTokens===!0)&&k(m,me),o=(m,v=!0)=>typeof m.name=="string"&&typeof m.description=="stri\
ng"&&typeof m.parameters=="object"&&m.parameters!==null&&Array.isArray(m.parameters)===!1&&a(m.parameters,v)&&Object.keys(m).length===3,a=(m,v=!0)=>!0,e=(m,v,S=!0)=>[m.type==="request/header"||y(S,{path:v+
".type",expected:'"request/header"',value:m.type}),typeof m.seq=="number"&&(Number.isInteger(m.seq)&&m.seq>=0&&m.seq<=9007199254740991||y(S,{path:v+".seq",expected:"number & Rule1",value:m.seq}))||y(S,
{path:v+".seq",expected:"(number & Rule1)",value:m.seq}),typeof m.time=="number"&&(Number.isInteger(m.time)&&m.time>=-9007199254740991&&m.time<=9007199254740991||y(S,{path:v+".time",expected:"number &\
 Rule2",value:m.time}))||y(S,{path:v+".time",expected:"(number & Rule2)",value:m.time}),(typeof m.data=="object"&&m.data!==null||y(S,{path:v+".data",expected:"DshV3RequestHeader",value:m.data}))&&t(m.
data,v+".data",S)||y(S,{path:v+".data",expected:"DshV3RequestHeader",value:m.data}),m.ignorable===void 0||m.ignorable===!0||y(S,{path:v+".ignorable",expected:"(true | undefined)",value:m.ignorable}),Object.
keys(m).length===4||S===!1||Object.keys(m).map(i=>{if(["type","seq","time","data","ignorable"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[
`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),t=(m,v,S=!0)=>[m.reason==="change"||m.reason==="initial"||m.reason==="resume"||m.reason==="series"||y(S,{path:v+".reason",expected:'("change" | "initial" | "resume" | "\
series")',value:m.reason}),m.startsSeries===void 0||m.startsSeries===!0||y(S,{path:v+".startsSeries",expected:"(true | undefined)",value:m.startsSeries}),(typeof m.header=="object"&&m.header!==null||y(
S,{path:v+".header",expected:"__type",value:m.header}))&&r(m.header,v+".header",S)||y(S,{path:v+".header",expected:"__type",value:m.header}),Object.keys(m).length===2||S===!1||Object.keys(m).map(i=>{if([
"reason","startsSeries","header"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object \
type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),r=(m,v,S=!0)=>[(typeof m.config=="object"&&m.config!==null||y(S,{path:v+".config",expected:"DshV0RequestConfig",value:m.config}))&&s(m.config,v+".config",S)||y(S,{path:v+
".config",expected:"DshV0RequestConfig",value:m.config}),m.adapterDefaults===void 0||(typeof m.adapterDefaults=="object"&&m.adapterDefaults!==null&&Array.isArray(m.adapterDefaults)===!1||y(S,{path:v+"\
.adapterDefaults",expected:"(__type.o4 | undefined)",value:m.adapterDefaults}))&&d(m.adapterDefaults,v+".adapterDefaults",S)||y(S,{path:v+".adapterDefaults",expected:"(__type.o4 | undefined)",value:m.
adapterDefaults}),m.tools===void 0||(Array.isArray(m.tools)||y(S,{path:v+".tools",expected:"((Array<DshV0ToolDefinition> & Rule3) | undefined)",value:m.tools}))&&(m.tools.length>=1||y(S,{path:v+".tool\
s",expected:"Array<> & Rule3",value:m.tools}))&&m.tools.map((i,h)=>(typeof i=="object"&&i!==null||y(S,{path:v+".tools["+h+"]",expected:"DshV0ToolDefinition",value:i}))&&c(i,v+".tools["+h+"]",S)||y(S,{
path:v+".tools["+h+"]",expected:"DshV0ToolDefinition",value:i})).every(i=>i)||y(S,{path:v+".tools",expected:"((Array<DshV0ToolDefinition> & Rule3) | undefined)",value:m.tools}),Object.keys(m).length===
1||S===!1||Object.keys(m).map(i=>{if(["config","adapterDefaults","tools"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The proper\
ty \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),s=(m,v,S=!0)=>[typeof m.provider=="string"&&(T(m.provider,1)||y(S,{path:v+".provider",expected:"string & Rule4",value:m.provider}))||y(S,{path:v+".provider",expected:"(\
string & Rule4)",value:m.provider}),typeof m.model=="string"&&(T(m.model,1)||y(S,{path:v+".model",expected:"string & Rule4",value:m.model}))||y(S,{path:v+".model",expected:"(string & Rule4)",value:m.model}),
m.reasoningEffort===void 0||typeof m.reasoningEffort=="string"&&(T(m.reasoningEffort,1)||y(S,{path:v+".reasoningEffort",expected:"string & Rule4",value:m.reasoningEffort}))||y(S,{path:v+".reasoningEff\
ort",expected:"((string & Rule4) | undefined)",value:m.reasoningEffort}),m.temperature===void 0||typeof m.temperature=="number"&&(Number.isFinite(m.temperature)||y(S,{path:v+".temperature",expected:"n\
umber & Rule23",value:m.temperature}))||y(S,{path:v+".temperature",expected:"((number & Rule23) | undefined)",value:m.temperature}),m.maxTokens===void 0||typeof m.maxTokens=="number"&&(Number.isInteger(
m.maxTokens)&&m.maxTokens>=1&&m.maxTokens<=9007199254740991||y(S,{path:v+".maxTokens",expected:"number & Rule6",value:m.maxTokens}))||y(S,{path:v+".maxTokens",expected:"((number & Rule6) | undefined)",
value:m.maxTokens}),m.stop===void 0||(Array.isArray(m.stop)||y(S,{path:v+".stop",expected:"(Array<string> | undefined)",value:m.stop}))&&m.stop.map((i,h)=>typeof i=="string"||y(S,{path:v+".stop["+h+"]",
expected:"string",value:i})).every(i=>i)||y(S,{path:v+".stop",expected:"(Array<string> | undefined)",value:m.stop}),Object.keys(m).length===2||S===!1||Object.keys(m).map(i=>{if(["provider","model","re\
asoningEffort","temperature","maxTokens","stop"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined\
 in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),d=(m,v,S=!0)=>[m.reasoningEffort===void 0||m.reasoningEffort===!0||y(S,{path:v+".reasoningEffort",expected:"(true | undefined)",value:m.reasoningEffort}),m.maxTokens===
void 0||m.maxTokens===!0||y(S,{path:v+".maxTokens",expected:"(true | undefined)",value:m.maxTokens}),Object.keys(m).length===0||S===!1||Object.keys(m).map(i=>{if(["reasoningEffort","maxTokens"].some(I=>i===
I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(i=>i)].every(i=>i),c=(m,v,S=!0)=>[typeof m.name=="string"||y(S,{path:v+".name",expected:"string",value:m.name}),typeof m.description=="string"||y(S,{path:v+".description",expected:"string",
value:m.description}),(typeof m.parameters=="object"&&m.parameters!==null&&Array.isArray(m.parameters)===!1||y(S,{path:v+".parameters",expected:"__type.o5",value:m.parameters}))&&l(m.parameters,v+".pa\
rameters",S)||y(S,{path:v+".parameters",expected:"__type.o5",value:m.parameters}),Object.keys(m).length===3||S===!1||Object.keys(m).map(i=>{if(["name","description","parameters"].some(I=>i===I))return!0;
let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(i=>i)].every(i=>i),l=(m,v,S=!0)=>[S===!1||Object.keys(m).map(i=>(m[i]===void 0,!0)).every(i=>i)].every(i=>i),f=(m,v=!0)=>typeof m=="object"&&m!==null&&b(m,!0),n,y;return A(m=>{if(f(m)===!1){
n=[],y=q(n),((S,i,h=!0)=>(typeof S=="object"&&S!==null||y(!0,{path:i+"",expected:"Union0Part10",value:S}))&&e(S,i+"",!0)||y(!0,{path:i+"",expected:"Union0Part10",value:S}))(m,"$input",!0);let v=n.length===
0;return v?{success:v,data:m}:{success:v,errors:n,data:m}}return{success:!0,data:m}})})(),(()=>{let b=(e,t=!0)=>e.type==="request/context"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.
seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||
e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.provider=="string"&&T(e.provider,1)&&typeof e.model=="string"&&T(e.model,1)&&(e.contextWindow===void 0||typeof e.contextWindow=="number"&&Number.isInteger(
e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991)&&(e.systemPromptUpdate===void 0||e.systemPromptUpdate==="in-history")&&k(e,fe),j=(e,t,r=!0)=>[e.type==="request/context"||a(r,{
path:t+".type",expected:'"request/context"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV3RequestContext",value:e.data}))&&
g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3RequestContext",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.provider=="string"&&(T(e.provider,1)||a(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||a(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(T(e.model,1)||a(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||a(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
e.contextWindow===void 0||typeof e.contextWindow=="number"&&(Number.isInteger(e.contextWindow)&&e.contextWindow>=1&&e.contextWindow<=9007199254740991||a(r,{path:t+".contextWindow",expected:"number & R\
ule6",value:e.contextWindow}))||a(r,{path:t+".contextWindow",expected:"((number & Rule6) | undefined)",value:e.contextWindow}),e.systemPromptUpdate===void 0||e.systemPromptUpdate==="in-history"||a(r,{
path:t+".systemPromptUpdate",expected:'("in-history" | undefined)',value:e.systemPromptUpdate}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider","model","contextWindow","system\
PromptUpdate"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please \
remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part11",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part11",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="todo/write"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>Array.isArray(r.todos)&&r.todos.every((d,c)=>typeof d=="obje\
ct"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.content=="string"&&(r.status==="completed"||r.status==="in_progress"||r.status==="pending")&&Object.keys(r).length===2,g=(r,s,d=!0)=>[
r.type==="todo/write"||t(d,{path:s+".type",expected:'"todo/write"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"numb\
er & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+
".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0TodoWrite",
value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0TodoWrite",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[(Array.isArray(r.todos)||t(d,{path:s+".todos",expected:"Array<__type>",value:r.todos}))&&r.todos.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+".\
todos["+l+"]",expected:"__type",value:c}))&&o(c,s+".todos["+l+"]",d)||t(d,{path:s+".todos["+l+"]",expected:"__type",value:c})).every(c=>c)||t(d,{path:s+".todos",expected:"Array<__type>",value:r.todos}),
Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["todos"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \
\`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.content=="string"||t(d,{path:s+".content",expected:"string",value:r.content}),r.status==="completed"||r.status==="in_progress"||r.status==="pend\
ing"||t(d,{path:s+".status",expected:'("completed" | "in_progress" | "pending")',value:r.status}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["content","status"].some(f=>c===f))return!0;
let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part12",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part12",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="session/end-seed"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>(e.inherited===void 0||e.inherited===
!0)&&k(e,ye),j=(e,t,r=!0)=>[e.type==="session/end-seed"||a(r,{path:t+".type",expected:'"session/end-seed"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null&&Array.isArray(
e.data)===!1||a(r,{path:t+".data",expected:"DshV2EndSeed",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV2EndSeed",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,
{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.inherited===void 0||e.inherited===!0||a(r,{path:t+".inherited",expected:"(true | undefined)",value:e.inherited}),Object.keys(e).length===0||r===!1||Object.
keys(e).map(s=>{if(["inherited"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object t\
ype.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part13",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part13",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(l,f=!0)=>l.type==="agent/inbox/spliced"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991&&typeof l.time=="number"&&Number.isInteger(l.time)&&l.time>=-9007199254740991&&
l.time<=9007199254740991&&typeof l.data=="object"&&l.data!==null&&x(l.data,f)&&(l.ignorable===void 0||l.ignorable===!0)&&k(l,N),x=(l,f=!0)=>(l.target==="next-step"||l.target==="next-turn")&&typeof l.start==
"number"&&Number.isInteger(l.start)&&l.start>=0&&l.start<=9007199254740991&&Array.isArray(l.inserted)&&l.inserted.every((n,y)=>typeof n=="object"&&n!==null&&j(n,f))&&(l.removedCount===void 0||typeof l.
removedCount=="number"&&Number.isInteger(l.removedCount)&&l.removedCount>=0&&l.removedCount<=9007199254740991)&&(l.outcome===void 0||l.outcome==="canceled")&&k(l,ue),j=(l,f=!0)=>typeof l.id=="string"&&
T(l.id,1)&&l.role==="user"&&Array.isArray(l.content)&&l.content.every((n,y)=>typeof n=="object"&&n!==null&&g(n,f))&&typeof l.source=="object"&&l.source!==null&&u(l.source,f)&&Object.keys(l).length===4,
g=(l,f=!0)=>typeof l.type=="string"&&!1,u=(l,f=!0)=>typeof l.kind=="string"&&!1,o=(l,f,n=!0)=>[l.type==="agent/inbox/spliced"||c(n,{path:f+".type",expected:'"agent/inbox/spliced"',value:l.type}),typeof l.
seq=="number"&&(Number.isInteger(l.seq)&&l.seq>=0&&l.seq<=9007199254740991||c(n,{path:f+".seq",expected:"number & Rule1",value:l.seq}))||c(n,{path:f+".seq",expected:"(number & Rule1)",value:l.seq}),typeof l.
time=="number"&&(Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991||c(n,{path:f+".time",expected:"number & Rule2",value:l.time}))||c(n,{path:f+".time",expected:"(number & R\
ule2)",value:l.time}),(typeof l.data=="object"&&l.data!==null||c(n,{path:f+".data",expected:"DshV3InboxSplice",value:l.data}))&&a(l.data,f+".data",n)||c(n,{path:f+".data",expected:"DshV3InboxSplice",value:l.
data}),l.ignorable===void 0||l.ignorable===!0||c(n,{path:f+".ignorable",expected:"(true | undefined)",value:l.ignorable}),Object.keys(l).length===4||n===!1||Object.keys(l).map(y=>{if(["type","seq","ti\
me","data","ignorable"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),a=(l,f,n=!0)=>[l.target==="next-step"||l.target==="next-turn"||c(n,{path:f+".target",expected:'("next-step" | "next-turn")',value:l.target}),typeof l.start=="number"&&(Number.
isInteger(l.start)&&l.start>=0&&l.start<=9007199254740991||c(n,{path:f+".start",expected:"number & Rule1",value:l.start}))||c(n,{path:f+".start",expected:"(number & Rule1)",value:l.start}),(Array.isArray(
l.inserted)||c(n,{path:f+".inserted",expected:"Array<DshV3UserMessage>",value:l.inserted}))&&l.inserted.map((y,m)=>(typeof y=="object"&&y!==null||c(n,{path:f+".inserted["+m+"]",expected:"DshV3UserMess\
age",value:y}))&&e(y,f+".inserted["+m+"]",n)||c(n,{path:f+".inserted["+m+"]",expected:"DshV3UserMessage",value:y})).every(y=>y)||c(n,{path:f+".inserted",expected:"Array<DshV3UserMessage>",value:l.inserted}),
l.removedCount===void 0||typeof l.removedCount=="number"&&(Number.isInteger(l.removedCount)&&l.removedCount>=0&&l.removedCount<=9007199254740991||c(n,{path:f+".removedCount",expected:"number & Rule1",
value:l.removedCount}))||c(n,{path:f+".removedCount",expected:"((number & Rule1) | undefined)",value:l.removedCount}),l.outcome===void 0||l.outcome==="canceled"||c(n,{path:f+".outcome",expected:'("can\
celed" | undefined)',value:l.outcome}),Object.keys(l).length===3||n===!1||Object.keys(l).map(y=>{if(["target","start","inserted","removedCount","outcome"].some(v=>y===v))return!0;let m=l[y];return m===
void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),e=(l,f,n=!0)=>[typeof l.id=="string"&&(T(l.id,1)||c(n,{path:f+".id",expected:"string & Rule4",value:l.id}))||c(n,{path:f+".id",expected:"(string & Rule4)",value:l.id}),
l.role==="user"||c(n,{path:f+".role",expected:'"user"',value:l.role}),(Array.isArray(l.content)||c(n,{path:f+".content",expected:"Array<DshV3Block>",value:l.content}))&&l.content.map((y,m)=>(typeof y==
"object"&&y!==null||c(n,{path:f+".content["+m+"]",expected:"DshV3Block",value:y}))&&t(y,f+".content["+m+"]",n)||c(n,{path:f+".content["+m+"]",expected:"DshV3Block",value:y})).every(y=>y)||c(n,{path:f+
".content",expected:"Array<DshV3Block>",value:l.content}),(typeof l.source=="object"&&l.source!==null||c(n,{path:f+".source",expected:"DshV2Source",value:l.source}))&&r(l.source,f+".source",n)||c(n,{path:f+
".source",expected:"DshV2Source",value:l.source}),Object.keys(l).length===4||n===!1||Object.keys(l).map(y=>{if(["id","role","content","source"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:
c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),t=(l,f,n=!0)=>[typeof l.type=="string"&&c(n,{path:f+".type",expected:"string & Rule19",value:l.type})||c(n,{path:f+".type",expected:"(string & Rule19)",value:l.type}),n===
!1||Object.keys(l).map(y=>(["type"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),r=(l,f,n=!0)=>[typeof l.kind=="string"&&c(n,{path:f+".kind",expected:"string & Rule20",value:l.kind})||c(
n,{path:f+".kind",expected:"(string & Rule20)",value:l.kind}),n===!1||Object.keys(l).map(y=>(["kind"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),s=(l,f=!0)=>typeof l=="object"&&l!==null&&
b(l,!0),d,c;return A(l=>{if(s(l)===!1){d=[],c=q(d),((n,y,m=!0)=>(typeof n=="object"&&n!==null||c(!0,{path:y+"",expected:"Union0Part14",value:n}))&&o(n,y+"",!0)||c(!0,{path:y+"",expected:"Union0Part14",
value:n}))(l,"$input",!0);let f=d.length===0;return f?{success:f,data:l}:{success:f,errors:d,data:l}}return{success:!0,data:l}})})(),(()=>{let b=(e,t=!0)=>e.type==="agent-preset/selected"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.agentPreset=="string"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="agent-preset/selected"||a(r,{path:t+
".type",expected:'"agent-preset/selected"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}))&&g(
e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0AgentPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.
keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.agentPreset=="string"||a(r,{path:t+".agentPreset",expected:"string",value:e.agentPreset}),Object.keys(e).length===1||r===!1||Object.keys(e).map(
s=>{if(["agentPreset"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part15",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part15",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="permission/preset"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.preset=="string"&&T(e.preset,1)&&Object.keys(e).length===
1,j=(e,t,r=!0)=>[e.type==="permission/preset"||a(r,{path:t+".type",expected:'"permission/preset"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(
r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.
time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+
".data",expected:"DshV2PermissionPreset",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV2PermissionPreset",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+
".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.preset=="string"&&(T(e.preset,1)||a(r,{path:t+".preset",expected:"string & Rule4",value:e.preset}))||a(r,{path:t+".preset",expected:"(string & R\
ule4)",value:e.preset}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["preset"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part16",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part16",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="sandbox/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>(e.mode==="danger-full-access"||e.mode==="read-only"||e.mode===
"workspace-write")&&(e.source===void 0||e.source==="delegation")&&k(e,ve),j=(e,t,r=!0)=>[e.type==="sandbox/mode"||a(r,{path:t+".type",expected:'"sandbox/mode"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0SandboxMode",value:e.data}),e.ignorable===
void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].
some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.mode==="danger-full-access"||e.mode==="read-only"||e.mode==="workspace-write"||a(r,{path:t+".mode",expected:'("danger-full-access" | "read-only" | "wor\
kspace-write")',value:e.mode}),e.source===void 0||e.source==="delegation"||a(r,{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).
map(s=>{if(["mode","source"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,
"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part17",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part17",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="approval/policy"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>(e.policy==="ask"||e.policy==="never")&&(e.source===void 0||
e.source==="delegation")&&k(e,ge),j=(e,t,r=!0)=>[e.type==="approval/policy"||a(r,{path:t+".type",expected:'"approval/policy"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&
e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.
time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&
e.data!==null||a(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0ApprovalPolicy",value:e.data}),e.ignorable===void 0||e.ignorable===
!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.policy==="ask"||e.policy==="never"||a(r,{path:t+".policy",expected:'("ask" | "never")',value:e.policy}),e.source===void 0||e.source==="delegation"||a(r,
{path:t+".source",expected:'("delegation" | undefined)',value:e.source}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["policy","source"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part18",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part18",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="approval/asked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.id=="string"&&typeof e.toolName=="string"&&(e.callId===
void 0||typeof e.callId=="string")&&(e.reason===void 0||typeof e.reason=="string")&&k(e,he),j=(e,t,r=!0)=>[e.type==="approval/asked"||a(r,{path:t+".type",expected:'"approval/asked"',value:e.type}),typeof e.
seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0ApprovalAsked",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0ApprovalAske\
d",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type",
"seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object t\
ype.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.id=="string"||a(r,{path:t+".id",expected:"string",value:e.id}),typeof e.toolName=="string"||a(r,{path:t+".toolName",expected:"string",value:e.toolName}),
e.callId===void 0||typeof e.callId=="string"||a(r,{path:t+".callId",expected:"(string | undefined)",value:e.callId}),e.reason===void 0||typeof e.reason=="string"||a(r,{path:t+".reason",expected:"(stri\
ng | undefined)",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","toolName","callId","reason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part19",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part19",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="approval/decided"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.id=="string"&&(e.outcome==="allowed-once"||e.outcome===
"cancelled"||e.outcome==="rejected"||e.outcome==="unavailable")&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="approval/decided"||a(r,{path:t+".type",expected:'"approval/decided"',value:e.type}),
typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.
seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"\
(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0ApprovalDecided",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV\
0ApprovalDecided",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(
s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined \
in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.id=="string"||a(r,{path:t+".id",expected:"string",value:e.id}),e.outcome==="allowed-once"||e.outcome==="cancelled"||e.outcome==="rejected"||e.outcome===
"unavailable"||a(r,{path:t+".outcome",expected:'("allowed-once" | "cancelled" | "rejected" | "unavailable")',value:e.outcome}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["id","outco\
me"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part20",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part20",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="command/run"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.commandId=="string"&&T(r.commandId,1)&&typeof r.name==
"string"&&typeof r.source=="object"&&r.source!==null&&j(r.source,s)&&(r.args===void 0||typeof r.args=="string")&&k(r,be),j=(r,s=!0)=>r.kind==="user"&&Object.keys(r).length===1,g=(r,s,d=!0)=>[r.type===
"command/run"||t(d,{path:s+".type",expected:'"command/run"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Ru\
le1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+"\
.time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0CommandRun",
value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0CommandRun",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.
ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.commandId=="string"&&(T(r.commandId,1)||t(d,{path:s+".commandId",expected:"string & Rule4",value:r.commandId}))||t(d,{path:s+".commandId",expected:"\
(string & Rule4)",value:r.commandId}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),(typeof r.source=="object"&&r.source!==null||t(d,{path:s+".source",expected:"__type",
value:r.source}))&&o(r.source,s+".source",d)||t(d,{path:s+".source",expected:"__type",value:r.source}),r.args===void 0||typeof r.args=="string"||t(d,{path:s+".args",expected:"(string | undefined)",value:r.
args}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["commandId","name","source","args"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,
description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[r.kind==="user"||t(d,{path:s+".kind",expected:'"user"',value:r.kind}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["kind"].some(f=>c===f))
return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part21",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part21",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="command/done"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.commandId=="string"&&T(e.commandId,1)&&(e.kind==="e\
rror"||e.kind==="success")&&(e.text===void 0||typeof e.text=="string")&&(e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=
9007199254740991)&&k(e,ie),j=(e,t,r=!0)=>[e.type==="command/done"||a(r,{path:t+".type",expected:'"command/done"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+
".data",expected:"DshV0CommandDone",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0CommandDone",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorab\
le",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.commandId=="string"&&(T(e.commandId,1)||a(r,{path:t+".commandId",expected:"string & Rule4",value:e.commandId}))||a(r,{path:t+".commandId",expected:"\
(string & Rule4)",value:e.commandId}),e.kind==="error"||e.kind==="success"||a(r,{path:t+".kind",expected:'("error" | "success")',value:e.kind}),e.text===void 0||typeof e.text=="string"||a(r,{path:t+".\
text",expected:"(string | undefined)",value:e.text}),e.sourceEventSeq===void 0||typeof e.sourceEventSeq=="number"&&(Number.isInteger(e.sourceEventSeq)&&e.sourceEventSeq>=0&&e.sourceEventSeq<=9007199254740991||
a(r,{path:t+".sourceEventSeq",expected:"number & Rule1",value:e.sourceEventSeq}))||a(r,{path:t+".sourceEventSeq",expected:"((number & Rule1) | undefined)",value:e.sourceEventSeq}),Object.keys(e).length===
2||r===!1||Object.keys(e).map(s=>{if(["commandId","kind","text","sourceEventSeq"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part22",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part22",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="compaction/start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.compactionId=="string"&&T(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&k(e,je),j=(e,t,r=!0)=>[e.type==="compac\
tion/start"||a(r,{path:t+".type",expected:'"compaction/start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number &\
 Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Compaction\
Start",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0CompactionStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | und\
efined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(T(e.compactionId,1)||a(r,{path:t+".compactionId",expected:"string & Rule4",value:e.compactionId}))||a(r,{path:t+".compa\
ctionId",expected:"(string & Rule4)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number\
 & Rule1",value:e.turn}))||a(r,{path:t+".turn",expected:"((number & Rule1) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||a(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["compactionId","turn","sourceCommandId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part23",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part23",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="compaction/end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.compactionId=="string"&&T(e.compactionId,1)&&(e.turn===
null||typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991)&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&(e.error===void 0||typeof e.error=="str\
ing")&&k(e,xe),j=(e,t,r=!0)=>[e.type==="compaction/end"||a(r,{path:t+".type",expected:'"compaction/end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||
a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+
".data",expected:"DshV0CompactionEnd",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0CompactionEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ign\
orable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.compactionId=="string"&&(T(e.compactionId,1)||a(r,{path:t+".compactionId",expected:"string & Rule4",value:e.compactionId}))||a(r,{path:t+".compa\
ctionId",expected:"(string & Rule4)",value:e.compactionId}),e.turn===null||typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=0&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number\
 & Rule1",value:e.turn}))||a(r,{path:t+".turn",expected:"((number & Rule1) | null)",value:e.turn}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||a(r,{path:t+".sourceCommandId",expected:"\
(string | undefined)",value:e.sourceCommandId}),e.error===void 0||typeof e.error=="string"||a(r,{path:t+".error",expected:"(string | undefined)",value:e.error}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["compactionId","turn","sourceCommandId","error"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part24",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part24",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="compaction/prune"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.shadowedRange=="object"&&r.shadowedRange!==null&&j(
r.shadowedRange,s)&&Array.isArray(r.shadowedSeqs)&&r.shadowedSeqs.every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&typeof r.shadowedTokenCount=="number"&&Number.isInteger(
r.shadowedTokenCount)&&r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.start=="number"&&Number.isInteger(r.start)&&r.start>=0&&r.start<=
9007199254740991&&typeof r.end=="number"&&Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991&&Object.keys(r).length===2,g=(r,s,d=!0)=>[r.type==="compaction/prune"||t(d,{path:s+".type",expected:'\
"compaction/prune"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",
expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.
time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}))&&u(r.data,s+".data",
d)||t(d,{path:s+".data",expected:"DshV0CompactionPrune",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).
length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[(typeof r.shadowedRange=="object"&&r.shadowedRange!==null||t(d,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}))&&o(r.shadowedRange,s+"\
.shadowedRange",d)||t(d,{path:s+".shadowedRange",expected:"__type",value:r.shadowedRange}),(Array.isArray(r.shadowedSeqs)||t(d,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}))&&
r.shadowedSeqs.map((c,l)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".shadowedSeqs["+l+"]",expected:"number & Rule1",value:c}))||t(d,{path:s+".shadowedSeqs["+l+"\
]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".shadowedSeqs",expected:"Array<number & Rule1>",value:r.shadowedSeqs}),typeof r.shadowedTokenCount=="number"&&(Number.isInteger(r.shadowedTokenCount)&&
r.shadowedTokenCount>=0&&r.shadowedTokenCount<=9007199254740991||t(d,{path:s+".shadowedTokenCount",expected:"number & Rule1",value:r.shadowedTokenCount}))||t(d,{path:s+".shadowedTokenCount",expected:"\
(number & Rule1)",value:r.shadowedTokenCount}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["shadowedRange","shadowedSeqs","shadowedTokenCount"].some(f=>c===f))return!0;let l=r[c];return l===
void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.start=="number"&&(Number.isInteger(r.start)&&r.start>=0&&r.start<=9007199254740991||t(d,{path:s+".start",expected:"number & Rule1",value:r.start}))||
t(d,{path:s+".start",expected:"(number & Rule1)",value:r.start}),typeof r.end=="number"&&(Number.isInteger(r.end)&&r.end>=0&&r.end<=9007199254740991||t(d,{path:s+".end",expected:"number & Rule1",value:r.
end}))||t(d,{path:s+".end",expected:"(number & Rule1)",value:r.end}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["start","end"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part25",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part25",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="compaction/summary"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.compactionId=="string"&&!1,j=(e,t,r=!0)=>[e.type===
"compaction/summary"||a(r,{path:t+".type",expected:'"compaction/summary"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV3\
CompactionSummary",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3CompactionSummary",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.compactionId=="string"&&a(r,{path:t+".compactionId",expected:"string & Rule8",value:e.compactionId})||a(r,{path:t+".compactionId",expected:"(str\
ing & Rule8)",value:e.compactionId}),r===!1||Object.keys(e).map(s=>(["compactionId"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(
e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part26",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part26",value:r}))(e,"$input",
!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="llm/retry"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&
e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="llm/retry"||a(r,{path:t+".type",expected:'"llm/retry"',value:e.type}),typeof e.seq=="number"&&(Number.
isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&
(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),
(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV3Retry",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3Retry",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.mode=="string"&&a(r,{path:t+".mode",expected:"string & Rule9",value:e.mode})||a(r,{path:t+".mode",expected:"(string & Rule9)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part27",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part27",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="llm/retry-started"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.
time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.
retryId=="string"&&T(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&
typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&Object.keys(e).length===4,j=(e,t,r=!0)=>[e.type==="llm/retry-started"||a(r,{path:t+".type",expected:'"llm/re\
try-started"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0RetryStarted",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+
".data",expected:"DshV0RetryStarted",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||
Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.retryId=="string"&&(T(e.retryId,1)||a(r,{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||a(r,{path:t+".retryId",expected:"(strin\
g & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(r,{path:t+".turn",
expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||a(r,{
path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.retry=="number"&&(Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991||a(r,{path:t+".retry",expected:"number & Rule6",value:e.
retry}))||a(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["retryId","turn","step","retry"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part28",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part28",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="session/title"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.title=="string"&&Array.isArray(r.messageSeqs)&&r.messageSeqs.
every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&typeof r.source=="object"&&r.source!==null&&j(r.source,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.kind=="strin\
g"&&!1,g=(r,s,d=!0)=>[r.type==="session/title"||t(d,{path:s+".type",expected:'"session/title"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{
path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=
9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".d\
ata",expected:"DshV0Title",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0Title",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(\
true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,
{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.title=="string"||t(d,{path:s+".title",expected:"string",value:r.title}),(Array.isArray(r.messageSeqs)||t(d,{path:s+".messageSeqs",expected:"Arra\
y<number & Rule1>",value:r.messageSeqs}))&&r.messageSeqs.map((c,l)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(d,{path:s+".messageSeqs["+l+"]",expected:"number & Rule1",value:c}))||
t(d,{path:s+".messageSeqs["+l+"]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".messageSeqs",expected:"Array<number & Rule1>",value:r.messageSeqs}),(typeof r.source=="object"&&r.source!==
null||t(d,{path:s+".source",expected:"__type",value:r.source}))&&o(r.source,s+".source",d)||t(d,{path:s+".source",expected:"__type",value:r.source}),Object.keys(r).length===3||d===!1||Object.keys(r).map(
c=>{if(["title","messageSeqs","source"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the o\
bject type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.kind=="string"&&t(d,{path:s+".kind",expected:"string & Rule10",value:r.kind})||t(d,{path:s+".kind",expected:"(string & Rule10)",value:r.kind}),d===
!1||Object.keys(r).map(c=>(["kind"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part29",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part29",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{
success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let b=(n,y=!0)=>n.type==="session/title-llm-request"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&
typeof n.time=="number"&&Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,y)&&(n.ignorable===void 0||n.ignorable===!0)&&k(
n,N),x=(n,y=!0)=>typeof n.titleProvider=="string"&&Array.isArray(n.messageSeqs)&&n.messageSeqs.every((m,v)=>typeof m=="number"&&Number.isInteger(m)&&m>=0&&m<=9007199254740991)&&typeof n.route=="object"&&
n.route!==null&&j(n.route,y)&&typeof n.system=="string"&&Array.isArray(n.messages)&&n.messages.every((m,v)=>typeof m=="object"&&m!==null&&g(m,y))&&typeof n.maxTokens=="number"&&Number.isInteger(n.maxTokens)&&
n.maxTokens>=1&&n.maxTokens<=9007199254740991&&Object.keys(n).length===6,j=(n,y=!0)=>typeof n.provider=="string"&&T(n.provider,1)&&typeof n.model=="string"&&T(n.model,1)&&Object.keys(n).length===2,g=(n,y=!0)=>typeof n.
id=="string"&&T(n.id,1)&&n.role==="user"&&Array.isArray(n.content)&&n.content.every((m,v)=>typeof m=="object"&&m!==null&&u(m,y))&&typeof n.source=="object"&&n.source!==null&&o(n.source,y)&&Object.keys(
n).length===4,u=(n,y=!0)=>typeof n.type=="string"&&!1,o=(n,y=!0)=>typeof n.kind=="string"&&!1,a=(n,y,m=!0)=>[n.type==="session/title-llm-request"||f(m,{path:y+".type",expected:'"session/title-llm-requ\
est"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||f(m,{path:y+".seq",expected:"number & Rule1",value:n.seq}))||f(m,{path:y+".seq",expected:"(num\
ber & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&n.time<=9007199254740991||f(m,{path:y+".time",expected:"number & Rule2",value:n.time}))||f(m,
{path:y+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||f(m,{path:y+".data",expected:"DshV3TitleRequest",value:n.data}))&&e(n.data,y+".data",m)||f(m,{path:y+
".data",expected:"DshV3TitleRequest",value:n.data}),n.ignorable===void 0||n.ignorable===!0||f(m,{path:y+".ignorable",expected:"(true | undefined)",value:n.ignorable}),Object.keys(n).length===4||m===!1||
Object.keys(n).map(v=>{if(["type","seq","time","data","ignorable"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,y,m=!0)=>[typeof n.titleProvider=="string"||f(m,{path:y+".titleProvider",expected:"string",value:n.titleProvider}),(Array.isArray(n.messageSeqs)||f(m,{path:y+".mes\
sageSeqs",expected:"Array<number & Rule1>",value:n.messageSeqs}))&&n.messageSeqs.map((v,S)=>typeof v=="number"&&(Number.isInteger(v)&&v>=0&&v<=9007199254740991||f(m,{path:y+".messageSeqs["+S+"]",expected:"\
number & Rule1",value:v}))||f(m,{path:y+".messageSeqs["+S+"]",expected:"(number & Rule1)",value:v})).every(v=>v)||f(m,{path:y+".messageSeqs",expected:"Array<number & Rule1>",value:n.messageSeqs}),(typeof n.
route=="object"&&n.route!==null||f(m,{path:y+".route",expected:"DshV0Route",value:n.route}))&&t(n.route,y+".route",m)||f(m,{path:y+".route",expected:"DshV0Route",value:n.route}),typeof n.system=="stri\
ng"||f(m,{path:y+".system",expected:"string",value:n.system}),(Array.isArray(n.messages)||f(m,{path:y+".messages",expected:"Array<DshV3UserMessage>",value:n.messages}))&&n.messages.map((v,S)=>(typeof v==
"object"&&v!==null||f(m,{path:y+".messages["+S+"]",expected:"DshV3UserMessage",value:v}))&&r(v,y+".messages["+S+"]",m)||f(m,{path:y+".messages["+S+"]",expected:"DshV3UserMessage",value:v})).every(v=>v)||
f(m,{path:y+".messages",expected:"Array<DshV3UserMessage>",value:n.messages}),typeof n.maxTokens=="number"&&(Number.isInteger(n.maxTokens)&&n.maxTokens>=1&&n.maxTokens<=9007199254740991||f(m,{path:y+"\
.maxTokens",expected:"number & Rule6",value:n.maxTokens}))||f(m,{path:y+".maxTokens",expected:"(number & Rule6)",value:n.maxTokens}),Object.keys(n).length===6||m===!1||Object.keys(n).map(v=>{if(["titl\
eProvider","messageSeqs","route","system","messages","maxTokens"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,y,m=!0)=>[typeof n.provider=="string"&&(T(n.provider,1)||f(m,{path:y+".provider",expected:"string & Rule4",value:n.provider}))||f(m,{path:y+".provider",expected:"(\
string & Rule4)",value:n.provider}),typeof n.model=="string"&&(T(n.model,1)||f(m,{path:y+".model",expected:"string & Rule4",value:n.model}))||f(m,{path:y+".model",expected:"(string & Rule4)",value:n.model}),
Object.keys(n).length===2||m===!1||Object.keys(n).map(v=>{if(["provider","model"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`Th\
e property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),r=(n,y,m=!0)=>[typeof n.id=="string"&&(T(n.id,1)||f(m,{path:y+".id",expected:"string & Rule4",value:n.id}))||f(m,{path:y+".id",expected:"(string & Rule4)",value:n.id}),
n.role==="user"||f(m,{path:y+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||f(m,{path:y+".content",expected:"Array<DshV3Block>",value:n.content}))&&n.content.map((v,S)=>(typeof v==
"object"&&v!==null||f(m,{path:y+".content["+S+"]",expected:"DshV3Block",value:v}))&&s(v,y+".content["+S+"]",m)||f(m,{path:y+".content["+S+"]",expected:"DshV3Block",value:v})).every(v=>v)||f(m,{path:y+
".content",expected:"Array<DshV3Block>",value:n.content}),(typeof n.source=="object"&&n.source!==null||f(m,{path:y+".source",expected:"DshV2Source",value:n.source}))&&d(n.source,y+".source",m)||f(m,{path:y+
".source",expected:"DshV2Source",value:n.source}),Object.keys(n).length===4||m===!1||Object.keys(n).map(v=>{if(["id","role","content","source"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:
f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),s=(n,y,m=!0)=>[typeof n.type=="string"&&f(m,{path:y+".type",expected:"string & Rule19",value:n.type})||f(m,{path:y+".type",expected:"(string & Rule19)",value:n.type}),m===
!1||Object.keys(n).map(v=>(["type"].some(i=>v===i)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),d=(n,y,m=!0)=>[typeof n.kind=="string"&&f(m,{path:y+".kind",expected:"string & Rule20",value:n.kind})||f(
m,{path:y+".kind",expected:"(string & Rule20)",value:n.kind}),m===!1||Object.keys(n).map(v=>(["kind"].some(i=>v===i)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),c=(n,y=!0)=>typeof n=="object"&&n!==null&&
b(n,!0),l,f;return A(n=>{if(c(n)===!1){l=[],f=q(l),((m,v,S=!0)=>(typeof m=="object"&&m!==null||f(!0,{path:v+"",expected:"Union0Part30",value:m}))&&a(m,v+"",!0)||f(!0,{path:v+"",expected:"Union0Part30",
value:m}))(n,"$input",!0);let y=l.length===0;return y?{success:y,data:n}:{success:y,errors:l,data:n}}return{success:!0,data:n}})})(),(()=>{let b=(e,t=!0)=>e.type==="subagent/descriptor"&&typeof e.seq==
"number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.
data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="subagent/descriptor"||a(r,{path:t+".type",expected:'"subagen\
t/descriptor"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"\
(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||
a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0LateSubagentDescriptor3",value:e.data}))&&g(e.data,t+".data",
r)||a(r,{path:t+".data",expected:"DshV0LateSubagentDescriptor3",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.
keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.mode=="string"&&a(r,{path:t+".mode",expected:"string & Rule11",value:e.mode})||a(r,{path:t+".mode",expected:"(string & Rule11)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part31",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part31",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(r,s=!0)=>r.type==="tool/ptc-dispatch-start"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&
typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(
r,N),x=(r,s=!0)=>typeof r.rootCallId=="string"&&T(r.rootCallId,1)&&typeof r.parentCallId=="string"&&T(r.parentCallId,1)&&typeof r.subCallId=="string"&&T(r.subCallId,1)&&typeof r.name=="string"&&r.arguments!==
void 0&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.arguments=="object"&&r.arguments!==null&&Array.
isArray(r.arguments)===!1&&j(r.arguments,s))&&Object.keys(r).length===5,j=(r,s=!0)=>!0,g=(r,s,d=!0)=>[r.type==="tool/ptc-dispatch-start"||t(d,{path:s+".type",expected:'"tool/ptc-dispatch-start"',value:r.
type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",
value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",
expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0DispatchStart",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"\
DshV0DispatchStart",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).
map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defi\
ned in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.rootCallId=="string"&&(T(r.rootCallId,1)||t(d,{path:s+".rootCallId",expected:"string & Rule4",value:r.rootCallId}))||t(d,{path:s+".rootCallId",expected:"\
(string & Rule4)",value:r.rootCallId}),typeof r.parentCallId=="string"&&(T(r.parentCallId,1)||t(d,{path:s+".parentCallId",expected:"string & Rule4",value:r.parentCallId}))||t(d,{path:s+".parentCallId",
expected:"(string & Rule4)",value:r.parentCallId}),typeof r.subCallId=="string"&&(T(r.subCallId,1)||t(d,{path:s+".subCallId",expected:"string & Rule4",value:r.subCallId}))||t(d,{path:s+".subCallId",expected:"\
(string & Rule4)",value:r.subCallId}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),(r.arguments!==void 0||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:r.arguments}))&&(r.arguments===null||typeof r.arguments=="string"||typeof r.arguments=="number"||typeof r.arguments=="boolean"||Array.isArray(r.arguments)||typeof r.
arguments=="object"&&r.arguments!==null&&Array.isArray(r.arguments)===!1&&o(r.arguments,s+".arguments",d)||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:r.arguments})||t(d,{path:s+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:r.arguments})),Object.keys(r).length===5||d===!1||Object.keys(r).map(c=>{
if(["rootCallId","parentCallId","subCallId","name","arguments"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\`\
 is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[d===!1||Object.keys(r).map(c=>(r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){
e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union0Part32",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part32",value:d}))(r,"$input",!0);let s=e.length===
0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let b=(l,f=!0)=>l.type==="tool/ptc-dispatch"&&typeof l.seq=="number"&&Number.isInteger(l.seq)&&l.seq>=0&&
l.seq<=9007199254740991&&typeof l.time=="number"&&Number.isInteger(l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991&&typeof l.data=="object"&&l.data!==null&&x(l.data,f)&&(l.ignorable===void 0||
l.ignorable===!0)&&k(l,N),x=(l,f=!0)=>typeof l.rootCallId=="string"&&T(l.rootCallId,1)&&typeof l.parentCallId=="string"&&T(l.parentCallId,1)&&typeof l.subCallId=="string"&&T(l.subCallId,1)&&typeof l.name==
"string"&&l.arguments!==void 0&&(l.arguments===null||typeof l.arguments=="string"||typeof l.arguments=="number"||typeof l.arguments=="boolean"||Array.isArray(l.arguments)||typeof l.arguments=="object"&&
l.arguments!==null&&Array.isArray(l.arguments)===!1&&j(l.arguments,f))&&typeof l.isError=="boolean"&&Array.isArray(l.content)&&l.content.every((n,y)=>typeof n=="object"&&n!==null&&g(n,f))&&(l.error===
void 0||typeof l.error=="object"&&l.error!==null&&u(l.error,f))&&k(l,Se),j=(l,f=!0)=>!0,g=(l,f=!0)=>typeof l.type=="string"&&!1,u=(l,f=!0)=>typeof l.name=="string"&&typeof l.code=="string"&&(l.reason===
void 0||typeof l.reason=="string")&&k(l,F),o=(l,f,n=!0)=>[l.type==="tool/ptc-dispatch"||c(n,{path:f+".type",expected:'"tool/ptc-dispatch"',value:l.type}),typeof l.seq=="number"&&(Number.isInteger(l.seq)&&
l.seq>=0&&l.seq<=9007199254740991||c(n,{path:f+".seq",expected:"number & Rule1",value:l.seq}))||c(n,{path:f+".seq",expected:"(number & Rule1)",value:l.seq}),typeof l.time=="number"&&(Number.isInteger(
l.time)&&l.time>=-9007199254740991&&l.time<=9007199254740991||c(n,{path:f+".time",expected:"number & Rule2",value:l.time}))||c(n,{path:f+".time",expected:"(number & Rule2)",value:l.time}),(typeof l.data==
"object"&&l.data!==null||c(n,{path:f+".data",expected:"DshV3Dispatch",value:l.data}))&&a(l.data,f+".data",n)||c(n,{path:f+".data",expected:"DshV3Dispatch",value:l.data}),l.ignorable===void 0||l.ignorable===
!0||c(n,{path:f+".ignorable",expected:"(true | undefined)",value:l.ignorable}),Object.keys(l).length===4||n===!1||Object.keys(l).map(y=>{if(["type","seq","time","data","ignorable"].some(v=>y===v))return!0;
let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(y=>y)].every(y=>y),a=(l,f,n=!0)=>[typeof l.rootCallId=="string"&&(T(l.rootCallId,1)||c(n,{path:f+".rootCallId",expected:"string & Rule4",value:l.rootCallId}))||c(n,{path:f+".rootCallId",expected:"\
(string & Rule4)",value:l.rootCallId}),typeof l.parentCallId=="string"&&(T(l.parentCallId,1)||c(n,{path:f+".parentCallId",expected:"string & Rule4",value:l.parentCallId}))||c(n,{path:f+".parentCallId",
expected:"(string & Rule4)",value:l.parentCallId}),typeof l.subCallId=="string"&&(T(l.subCallId,1)||c(n,{path:f+".subCallId",expected:"string & Rule4",value:l.subCallId}))||c(n,{path:f+".subCallId",expected:"\
(string & Rule4)",value:l.subCallId}),typeof l.name=="string"||c(n,{path:f+".name",expected:"string",value:l.name}),(l.arguments!==void 0||c(n,{path:f+".arguments",expected:"(Array<unknown> | __type |\
 boolean | null | number | string)",value:l.arguments}))&&(l.arguments===null||typeof l.arguments=="string"||typeof l.arguments=="number"||typeof l.arguments=="boolean"||Array.isArray(l.arguments)||typeof l.
arguments=="object"&&l.arguments!==null&&Array.isArray(l.arguments)===!1&&e(l.arguments,f+".arguments",n)||c(n,{path:f+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | strin\
g)",value:l.arguments})||c(n,{path:f+".arguments",expected:"(Array<unknown> | __type | boolean | null | number | string)",value:l.arguments})),typeof l.isError=="boolean"||c(n,{path:f+".isError",expected:"\
boolean",value:l.isError}),(Array.isArray(l.content)||c(n,{path:f+".content",expected:"Array<DshV3Block>",value:l.content}))&&l.content.map((y,m)=>(typeof y=="object"&&y!==null||c(n,{path:f+".content["+
m+"]",expected:"DshV3Block",value:y}))&&t(y,f+".content["+m+"]",n)||c(n,{path:f+".content["+m+"]",expected:"DshV3Block",value:y})).every(y=>y)||c(n,{path:f+".content",expected:"Array<DshV3Block>",value:l.
content}),l.error===void 0||(typeof l.error=="object"&&l.error!==null||c(n,{path:f+".error",expected:"(DshV3ToolError | undefined)",value:l.error}))&&r(l.error,f+".error",n)||c(n,{path:f+".error",expected:"\
(DshV3ToolError | undefined)",value:l.error}),Object.keys(l).length===7||n===!1||Object.keys(l).map(y=>{if(["rootCallId","parentCallId","subCallId","name","arguments","isError","content","error"].some(
v=>y===v))return!0;let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(y=>y)].every(y=>y),e=(l,f,n=!0)=>[n===!1||Object.keys(l).map(y=>(l[y]===void 0,!0)).every(y=>y)].every(y=>y),t=(l,f,n=!0)=>[typeof l.type=="string"&&c(n,{path:f+".type",expected:"string &\
 Rule19",value:l.type})||c(n,{path:f+".type",expected:"(string & Rule19)",value:l.type}),n===!1||Object.keys(l).map(y=>(["type"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),r=(l,f,n=!0)=>[
typeof l.name=="string"||c(n,{path:f+".name",expected:"string",value:l.name}),typeof l.code=="string"||c(n,{path:f+".code",expected:"string",value:l.code}),l.reason===void 0||typeof l.reason=="string"||
c(n,{path:f+".reason",expected:"(string | undefined)",value:l.reason}),Object.keys(l).length===2||n===!1||Object.keys(l).map(y=>{if(["name","code","reason"].some(v=>y===v))return!0;let m=l[y];return m===
void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),s=(l,f=!0)=>typeof l=="object"&&l!==null&&b(l,!0),d,c;return A(l=>{if(s(l)===!1){d=[],c=q(d),((n,y,m=!0)=>(typeof n=="object"&&n!==null||c(!0,{path:y+"",expected:"Union\
0Part33",value:n}))&&o(n,y+"",!0)||c(!0,{path:y+"",expected:"Union0Part33",value:n}))(l,"$input",!0);let f=d.length===0;return f?{success:f,data:l}:{success:f,errors:d,data:l}}return{success:!0,data:l}})})(),
(()=>{let b=(e,t=!0)=>e.type==="plan/mode"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.active=="boolean"&&Object.keys(e).length===1,j=(e,t,r=!0)=>[
e.type==="plan/mode"||a(r,{path:t+".type",expected:'"plan/mode"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number\
 & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0PlanMode",
value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0PlanMode",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.
ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"und\
efined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.active=="boolean"||a(r,{path:t+".active",expected:"boolean",value:e.active}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["acti\
ve"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the\
 property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part34",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part34",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="feedback/record"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>(e.text===void 0||typeof e.text==
"string")&&(e.category===void 0||e.category==="instruction-following"||e.category==="other"||e.category==="product-interaction"||e.category==="resource-cost"||e.category==="security-privacy-permission"||
e.category==="service-stability"||e.category==="task-result")&&k(e,Re),j=(e,t,r=!0)=>[e.type==="feedback/record"||a(r,{path:t+".type",expected:'"feedback/record"',value:e.type}),typeof e.seq=="number"&&
(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="n\
umber"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.
time}),(typeof e.data=="object"&&e.data!==null&&Array.isArray(e.data)===!1||a(r,{path:t+".data",expected:"DshV3Feedback",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3Feed\
back",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["t\
ype","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obj\
ect type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.text===void 0||typeof e.text=="string"||a(r,{path:t+".text",expected:"(string | undefined)",value:e.text}),e.category===void 0||e.category==="instructi\
on-following"||e.category==="other"||e.category==="product-interaction"||e.category==="resource-cost"||e.category==="security-privacy-permission"||e.category==="service-stability"||e.category==="task-\
result"||a(r,{path:t+".category",expected:'("instruction-following" | "other" | "product-interaction" | "resource-cost" | "security-privacy-permission" | "service-stability" | "task-result" | undefine\
d)',value:e.category}),Object.keys(e).length===0||r===!1||Object.keys(e).map(s=>{if(["text","category"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part35",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part35",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="hook/invoked"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&(e.dialect==="claude-code"||e.dialect==="codex")&&typeof e.handlerId=="string"&&(e.matcher===void 0||typeof e.matcher=="string")&&k(e,Ie),j=(e,t,r=!0)=>[
e.type==="hook/invoked"||a(r,{path:t+".type",expected:'"hook/invoked"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0\
HookInvoked",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0HookInvoked",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | u\
ndefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||a(r,{path:t+".point",expected:"string",value:e.point}),e.dialect==="claude-code"||e.dialect==="codex"||a(r,{path:t+
".dialect",expected:'("claude-code" | "codex")',value:e.dialect}),typeof e.handlerId=="string"||a(r,{path:t+".handlerId",expected:"string",value:e.handlerId}),e.matcher===void 0||typeof e.matcher=="st\
ring"||a(r,{path:t+".matcher",expected:"(string | undefined)",value:e.matcher}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["turn","point","dialect","handlerId","matcher"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part36",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part36",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="hook/result"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&typeof e.point=="string"&&typeof e.handlerId=="string"&&typeof e.decision=="string"&&typeof e.durationMs=="number"&&Number.isFinite(e.durationMs)&&e.durationMs>=0&&(e.exitCode===
void 0||typeof e.exitCode=="number"&&Number.isInteger(e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991)&&(e.stderrSummary===void 0||typeof e.stderrSummary=="string")&&k(e,qe),j=(e,t,r=!0)=>[
e.type==="hook/result"||a(r,{path:t+".type",expected:'"hook/result"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"nu\
mber & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,
{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Ho\
okResult",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0HookResult",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undef\
ined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),
expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.point=="string"||a(r,{path:t+".point",expected:"string",value:e.point}),typeof e.handlerId=="string"||a(r,{path:t+".handlerId",expected:"\
string",value:e.handlerId}),typeof e.decision=="string"||a(r,{path:t+".decision",expected:"string",value:e.decision}),typeof e.durationMs=="number"&&(Number.isFinite(e.durationMs)&&e.durationMs>=0||a(
r,{path:t+".durationMs",expected:"number & Rule12",value:e.durationMs}))||a(r,{path:t+".durationMs",expected:"(number & Rule12)",value:e.durationMs}),e.exitCode===void 0||typeof e.exitCode=="number"&&
(Number.isInteger(e.exitCode)&&e.exitCode>=-9007199254740991&&e.exitCode<=9007199254740991||a(r,{path:t+".exitCode",expected:"number & Rule2",value:e.exitCode}))||a(r,{path:t+".exitCode",expected:"((n\
umber & Rule2) | undefined)",value:e.exitCode}),e.stderrSummary===void 0||typeof e.stderrSummary=="string"||a(r,{path:t+".stderrSummary",expected:"(string | undefined)",value:e.stderrSummary}),Object.
keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["turn","point","handlerId","decision","durationMs","exitCode","stderrSummary"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part37",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part37",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="goal/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.operation=="string"&&!1,j=(e,t,r=!0)=>[e.type==="go\
al/change"||a(r,{path:t+".type",expected:'"goal/change"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",
value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",
expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0GoalChange",value:e.
data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0GoalChange",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.operation=="string"&&a(r,{path:t+".operation",expected:"string & Rule13",value:e.operation})||a(r,{path:t+".operation",expected:"(string & Rule1\
3)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(
e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part38",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part38",value:r}))(e,"$input",!0);let t=o.
length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="schedule/change"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.
seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.operation=="string"&&!1,j=(e,t,r=!0)=>[e.type==="schedule/change"||a(r,{path:t+".type",expected:'"schedule/change"',value:e.type}),typeof e.seq==
"number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.
time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & R\
ule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0ScheduleChange",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0ScheduleCha\
nge",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["ty\
pe","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.operation=="string"&&a(r,{path:t+".operation",expected:"string & Rule14",value:e.operation})||a(r,{path:t+".operation",expected:"(string & Rule1\
4)",value:e.operation}),r===!1||Object.keys(e).map(s=>(["operation"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(
e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part39",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part39",value:r}))(e,"$input",!0);let t=o.
length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="tool-workflow/run-start"&&typeof e.seq=="number"&&Number.isInteger(e.
seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.
ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.name=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="tool-workflow/run-start"||a(r,{path:t+".\
type",expected:'"tool-workflow/run-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}))&&
g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0WorkflowStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.runId=="string"||a(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.name=="string"||a(r,{path:t+".name",expected:"string",value:e.name}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","name"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pr\
operty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part40",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part40",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="tool-workflow/agent-start"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&typeof e.label=="string"&&typeof e.childId=="string"&&(e.phase===void 0||typeof e.phase=="string")&&k(e,Ae),j=(e,t,r=!0)=>[e.type===
"tool-workflow/agent-start"||a(r,{path:t+".type",expected:'"tool-workflow/agent-start"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"Dsh\
V0WorkflowAgentStart",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0WorkflowAgentStart",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.runId=="string"||a(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
a(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),typeof e.label=="string"||a(r,{path:t+".label",expected:"string",value:e.label}),
typeof e.childId=="string"||a(r,{path:t+".childId",expected:"string",value:e.childId}),e.phase===void 0||typeof e.phase=="string"||a(r,{path:t+".phase",expected:"(string | undefined)",value:e.phase}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["runId","seq","label","childId","phase"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part41",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part41",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="tool-workflow/agent-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.runId=="string"&&typeof e.seq=="\
number"&&Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991&&(e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed")&&Object.keys(e).length===3,j=(e,t,r=!0)=>[e.type==="tool-w\
orkflow/agent-end"||a(r,{path:t+".type",expected:'"tool-workflow/agent-end"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0\
WorkflowAgentEnd",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0WorkflowAgentEnd",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.runId=="string"||a(r,{path:t+".runId",expected:"string",value:e.runId}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=1&&e.seq<=9007199254740991||
a(r,{path:t+".seq",expected:"number & Rule6",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule6)",value:e.seq}),e.outcome==="cancelled"||e.outcome==="completed"||e.outcome==="failed"||a(r,{path:t+
".outcome",expected:'("cancelled" | "completed" | "failed")',value:e.outcome}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["runId","seq","outcome"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part42",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part42",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="tool-workflow/run-end"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.runId=="string"&&(e.stopReason==="cancelled"||e.stopReason===
"completed"||e.stopReason==="error")&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="tool-workflow/run-end"||a(r,{path:t+".type",expected:'"tool-workflow/run-end"',value:e.type}),typeof e.seq=="nu\
mber"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time==
"number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",
value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0WorkflowEnd",value:e.
data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","ti\
me","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.runId=="string"||a(r,{path:t+".runId",expected:"string",value:e.runId}),e.stopReason==="cancelled"||e.stopReason==="completed"||e.stopReason==="\
error"||a(r,{path:t+".stopReason",expected:'("cancelled" | "completed" | "error")',value:e.stopReason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["runId","stopReason"].some(c=>s===
c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part43",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part43",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(n,y=!0)=>n.type==="web/deepseek-search-llm-request"&&typeof n.seq=="number"&&Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991&&typeof n.time=="number"&&Number.isInteger(n.time)&&
n.time>=-9007199254740991&&n.time<=9007199254740991&&typeof n.data=="object"&&n.data!==null&&x(n.data,y)&&(n.ignorable===void 0||n.ignorable===!0)&&k(n,N),x=(n,y=!0)=>typeof n.endpoint=="string"&&typeof n.
apiVersion=="string"&&typeof n.body=="object"&&n.body!==null&&j(n.body,y)&&Object.keys(n).length===3,j=(n,y=!0)=>typeof n.model=="string"&&typeof n.max_tokens=="number"&&Number.isInteger(n.max_tokens)&&
n.max_tokens>=1&&n.max_tokens<=9007199254740991&&Array.isArray(n.messages)&&n.messages.length>=1&&n.messages.length<=1&&n.messages.every((m,v)=>typeof m=="object"&&m!==null&&g(m,y))&&Array.isArray(n.tools)&&
n.tools.length>=1&&n.tools.length<=1&&n.tools.every((m,v)=>typeof m=="object"&&m!==null&&o(m,y))&&Object.keys(n).length===4,g=(n,y=!0)=>n.role==="user"&&Array.isArray(n.content)&&n.content.length>=1&&
n.content.length<=1&&n.content.every((m,v)=>typeof m=="object"&&m!==null&&u(m,y))&&Object.keys(n).length===2,u=(n,y=!0)=>n.type==="text"&&typeof n.text=="string"&&Object.keys(n).length===2,o=(n,y=!0)=>n.
type==="web_search_20250305"&&n.name==="web_search"&&typeof n.max_uses=="number"&&Number.isInteger(n.max_uses)&&n.max_uses>=1&&n.max_uses<=9007199254740991&&Object.keys(n).length===3,a=(n,y,m=!0)=>[n.
type==="web/deepseek-search-llm-request"||f(m,{path:y+".type",expected:'"web/deepseek-search-llm-request"',value:n.type}),typeof n.seq=="number"&&(Number.isInteger(n.seq)&&n.seq>=0&&n.seq<=9007199254740991||
f(m,{path:y+".seq",expected:"number & Rule1",value:n.seq}))||f(m,{path:y+".seq",expected:"(number & Rule1)",value:n.seq}),typeof n.time=="number"&&(Number.isInteger(n.time)&&n.time>=-9007199254740991&&
n.time<=9007199254740991||f(m,{path:y+".time",expected:"number & Rule2",value:n.time}))||f(m,{path:y+".time",expected:"(number & Rule2)",value:n.time}),(typeof n.data=="object"&&n.data!==null||f(m,{path:y+
".data",expected:"DshV0SearchRequest",value:n.data}))&&e(n.data,y+".data",m)||f(m,{path:y+".data",expected:"DshV0SearchRequest",value:n.data}),n.ignorable===void 0||n.ignorable===!0||f(m,{path:y+".ign\
orable",expected:"(true | undefined)",value:n.ignorable}),Object.keys(n).length===4||m===!1||Object.keys(n).map(v=>{if(["type","seq","time","data","ignorable"].some(i=>v===i))return!0;let S=n[v];return S===
void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,y,m=!0)=>[typeof n.endpoint=="string"||f(m,{path:y+".endpoint",expected:"string",value:n.endpoint}),typeof n.apiVersion=="string"||f(m,{path:y+".apiVersion",expected:"\
string",value:n.apiVersion}),(typeof n.body=="object"&&n.body!==null||f(m,{path:y+".body",expected:"__type",value:n.body}))&&t(n.body,y+".body",m)||f(m,{path:y+".body",expected:"__type",value:n.body}),
Object.keys(n).length===3||m===!1||Object.keys(n).map(v=>{if(["endpoint","apiVersion","body"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[
`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,y,m=!0)=>[typeof n.model=="string"||f(m,{path:y+".model",expected:"string",value:n.model}),typeof n.max_tokens=="number"&&(Number.isInteger(n.max_tokens)&&n.max_tokens>=
1&&n.max_tokens<=9007199254740991||f(m,{path:y+".max_tokens",expected:"number & Rule6",value:n.max_tokens}))||f(m,{path:y+".max_tokens",expected:"(number & Rule6)",value:n.max_tokens}),(Array.isArray(
n.messages)||f(m,{path:y+".messages",expected:"(Array<__type> & Rule15)",value:n.messages}))&&(n.messages.length>=1&&n.messages.length<=1||f(m,{path:y+".messages",expected:"Array<> & Rule15",value:n.messages}))&&
n.messages.map((v,S)=>(typeof v=="object"&&v!==null||f(m,{path:y+".messages["+S+"]",expected:"__type.o2",value:v}))&&r(v,y+".messages["+S+"]",m)||f(m,{path:y+".messages["+S+"]",expected:"__type.o2",value:v})).
every(v=>v)||f(m,{path:y+".messages",expected:"(Array<__type> & Rule15)",value:n.messages}),(Array.isArray(n.tools)||f(m,{path:y+".tools",expected:"(Array<__type>.o1 & Rule15)",value:n.tools}))&&(n.tools.
length>=1&&n.tools.length<=1||f(m,{path:y+".tools",expected:"Array<> & Rule15",value:n.tools}))&&n.tools.map((v,S)=>(typeof v=="object"&&v!==null||f(m,{path:y+".tools["+S+"]",expected:"__type.o4",value:v}))&&
d(v,y+".tools["+S+"]",m)||f(m,{path:y+".tools["+S+"]",expected:"__type.o4",value:v})).every(v=>v)||f(m,{path:y+".tools",expected:"(Array<__type>.o1 & Rule15)",value:n.tools}),Object.keys(n).length===4||
m===!1||Object.keys(n).map(v=>{if(["model","max_tokens","messages","tools"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The prop\
erty \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),r=(n,y,m=!0)=>[n.role==="user"||f(m,{path:y+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||f(m,{path:y+".content",expected:"(Array<DshV0TextBlock> \
& Rule15)",value:n.content}))&&(n.content.length>=1&&n.content.length<=1||f(m,{path:y+".content",expected:"Array<> & Rule15",value:n.content}))&&n.content.map((v,S)=>(typeof v=="object"&&v!==null||f(m,
{path:y+".content["+S+"]",expected:"DshV0TextBlock",value:v}))&&s(v,y+".content["+S+"]",m)||f(m,{path:y+".content["+S+"]",expected:"DshV0TextBlock",value:v})).every(v=>v)||f(m,{path:y+".content",expected:"\
(Array<DshV0TextBlock> & Rule15)",value:n.content}),Object.keys(n).length===2||m===!1||Object.keys(n).map(v=>{if(["role","content"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+
R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),s=(n,y,m=!0)=>[n.type==="text"||f(m,{path:y+".type",expected:'"text"',value:n.type}),typeof n.text=="string"||f(m,{path:y+".text",expected:"string",value:n.text}),Object.
keys(n).length===2||m===!1||Object.keys(n).map(v=>{if(["type","text"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),d=(n,y,m=!0)=>[n.type==="web_search_20250305"||f(m,{path:y+".type",expected:'"web_search_20250305"',value:n.type}),n.name==="web_search"||f(m,{path:y+".name",expected:'\
"web_search"',value:n.name}),typeof n.max_uses=="number"&&(Number.isInteger(n.max_uses)&&n.max_uses>=1&&n.max_uses<=9007199254740991||f(m,{path:y+".max_uses",expected:"number & Rule6",value:n.max_uses}))||
f(m,{path:y+".max_uses",expected:"(number & Rule6)",value:n.max_uses}),Object.keys(n).length===3||m===!1||Object.keys(n).map(v=>{if(["type","name","max_uses"].some(i=>v===i))return!0;let S=n[v];return S===
void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),c=(n,y=!0)=>typeof n=="object"&&n!==null&&b(n,!0),l,f;return A(n=>{if(c(n)===!1){l=[],f=q(l),((m,v,S=!0)=>(typeof m=="object"&&m!==null||f(!0,{path:v+"",expected:"Union\
0Part44",value:m}))&&a(m,v+"",!0)||f(!0,{path:v+"",expected:"Union0Part44",value:m}))(n,"$input",!0);let y=l.length===0;return y?{success:y,data:n}:{success:y,errors:l,data:n}}return{success:!0,data:n}})})(),
(()=>{let b=(r,s=!0)=>r.type==="team/member"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>(r.version===1||r.version===2)&&typeof r.teamId=="string"&&typeof r.
member=="object"&&r.member!==null&&j(r.member,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.id=="string"&&typeof r.name=="string"&&typeof r.description=="string"&&typeof r.provider=="string"&&(r.
context==="fork"||r.context==="fresh")&&(r.phase==="active"||r.phase==="failed"||r.phase==="provisioning")&&(r.error===void 0||typeof r.error=="string")&&k(r,ke),g=(r,s,d=!0)=>[r.type==="team/member"||
t(d,{path:s+".type",expected:'"team/member"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||
t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"numb\
er & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV2TeamMember",value:r.data}))&&u(r.
data,s+".data",d)||t(d,{path:s+".data",expected:"DshV2TeamMember",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.
keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[r.version===1||r.version===2||t(d,{path:s+".version",expected:"(1 | 2)",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"stri\
ng",value:r.teamId}),(typeof r.member=="object"&&r.member!==null||t(d,{path:s+".member",expected:"DshV0Teammate",value:r.member}))&&o(r.member,s+".member",d)||t(d,{path:s+".member",expected:"DshV0Team\
mate",value:r.member}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","member"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"und\
efined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.name=="string"||t(d,{path:s+".name",expected:"string",value:r.name}),typeof r.
description=="string"||t(d,{path:s+".description",expected:"string",value:r.description}),typeof r.provider=="string"||t(d,{path:s+".provider",expected:"string",value:r.provider}),r.context==="fork"||
r.context==="fresh"||t(d,{path:s+".context",expected:'("fork" | "fresh")',value:r.context}),r.phase==="active"||r.phase==="failed"||r.phase==="provisioning"||t(d,{path:s+".phase",expected:'("active" |\
 "failed" | "provisioning")',value:r.phase}),r.error===void 0||typeof r.error=="string"||t(d,{path:s+".error",expected:"(string | undefined)",value:r.error}),Object.keys(r).length===6||d===!1||Object.
keys(r).map(c=>{if(["id","name","description","provider","context","phase","error"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`\
The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part45",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part45",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(r,s=!0)=>r.type==="team/task"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>(r.version===1||r.version===2)&&typeof r.teamId=="string"&&typeof r.
task=="object"&&r.task!==null&&j(r.task,s)&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.id=="string"&&typeof r.revision=="number"&&Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=9007199254740991&&
typeof r.subject=="string"&&typeof r.description=="string"&&(r.status==="completed"||r.status==="deleted"||r.status==="in_progress"||r.status==="pending")&&Array.isArray(r.blockedBy)&&r.blockedBy.every(
(d,c)=>typeof d=="string"&&T(d,1))&&Array.isArray(r.writeScopes)&&r.writeScopes.every((d,c)=>typeof d=="string")&&(r.ownerId===void 0||typeof r.ownerId=="string")&&k(r,Te),g=(r,s,d=!0)=>[r.type==="tea\
m/task"||t(d,{path:s+".type",expected:'"team/task"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.
seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"\
number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV2TeamTask",value:r.data}))&&u(
r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV2TeamTask",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.
keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[r.version===1||r.version===2||t(d,{path:s+".version",expected:"(1 | 2)",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"stri\
ng",value:r.teamId}),(typeof r.task=="object"&&r.task!==null||t(d,{path:s+".task",expected:"DshV0Task",value:r.task}))&&o(r.task,s+".task",d)||t(d,{path:s+".task",expected:"DshV0Task",value:r.task}),Object.
keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","task"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`Th\
e property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.revision=="number"&&(Number.isInteger(r.revision)&&r.revision>=1&&r.revision<=
9007199254740991||t(d,{path:s+".revision",expected:"number & Rule6",value:r.revision}))||t(d,{path:s+".revision",expected:"(number & Rule6)",value:r.revision}),typeof r.subject=="string"||t(d,{path:s+
".subject",expected:"string",value:r.subject}),typeof r.description=="string"||t(d,{path:s+".description",expected:"string",value:r.description}),r.status==="completed"||r.status==="deleted"||r.status===
"in_progress"||r.status==="pending"||t(d,{path:s+".status",expected:'("completed" | "deleted" | "in_progress" | "pending")',value:r.status}),(Array.isArray(r.blockedBy)||t(d,{path:s+".blockedBy",expected:"\
Array<string & Rule4>",value:r.blockedBy}))&&r.blockedBy.map((c,l)=>typeof c=="string"&&(T(c,1)||t(d,{path:s+".blockedBy["+l+"]",expected:"string & Rule4",value:c}))||t(d,{path:s+".blockedBy["+l+"]",expected:"\
(string & Rule4)",value:c})).every(c=>c)||t(d,{path:s+".blockedBy",expected:"Array<string & Rule4>",value:r.blockedBy}),(Array.isArray(r.writeScopes)||t(d,{path:s+".writeScopes",expected:"Array<string\
>",value:r.writeScopes}))&&r.writeScopes.map((c,l)=>typeof c=="string"||t(d,{path:s+".writeScopes["+l+"]",expected:"string",value:c})).every(c=>c)||t(d,{path:s+".writeScopes",expected:"Array<string>",
value:r.writeScopes}),r.ownerId===void 0||typeof r.ownerId=="string"||t(d,{path:s+".ownerId",expected:"(string | undefined)",value:r.ownerId}),Object.keys(r).length===7||d===!1||Object.keys(r).map(c=>{
if(["id","revision","subject","description","status","blockedBy","writeScopes","ownerId"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part46",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part46",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="team/message/queued"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.version=="number"&&!1,j=(e,t,r=!0)=>[e.type==="team\
/message/queued"||a(r,{path:t+".type",expected:'"team/message/queued"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"\
number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(
r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV3\
TeamMessageQueued",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3TeamMessageQueued",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"\
(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.version=="number"&&a(r,{path:t+".version",expected:"number & Rule16",value:e.version})||a(r,{path:t+".version",expected:"(number & Rule16)",value:e.
version}),r===!1||Object.keys(e).map(s=>(["version"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=
q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part47",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part47",value:r}))(e,"$input",!0);let t=o.length===0;
return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="team/message/delivered"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=
0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===
void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>(e.version===1||e.version===2)&&typeof e.teamId=="string"&&typeof e.messageId=="string"&&typeof e.targetId=="string"&&Object.keys(e).length===4,j=(e,t,r=!0)=>[
e.type==="team/message/delivered"||a(r,{path:t+".type",expected:'"team/message/delivered"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+
".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||
a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"Dsh\
V2TeamMessageDelivered",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV2TeamMessageDelivered",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",
expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.version===1||e.version===2||a(r,{path:t+".version",expected:"(1 | 2)",value:e.version}),typeof e.teamId=="string"||a(r,{path:t+".teamId",expected:"stri\
ng",value:e.teamId}),typeof e.messageId=="string"||a(r,{path:t+".messageId",expected:"string",value:e.messageId}),typeof e.targetId=="string"||a(r,{path:t+".targetId",expected:"string",value:e.targetId}),
Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["version","teamId","messageId","targetId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part48",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part48",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="model/selection"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.provider=="string"&&T(e.provider,1)&&typeof e.model==
"string"&&T(e.model,1)&&(e.reasoningEffort===void 0||typeof e.reasoningEffort=="string")&&k(e,Oe),j=(e,t,r=!0)=>[e.type==="model/selection"||a(r,{path:t+".type",expected:'"model/selection"',value:e.type}),
typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.
seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"\
(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0LateModelSelection",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"D\
shV0LateModelSelection",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(
e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not d\
efined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.provider=="string"&&(T(e.provider,1)||a(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||a(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(T(e.model,1)||a(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||a(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
e.reasoningEffort===void 0||typeof e.reasoningEffort=="string"||a(r,{path:t+".reasoningEffort",expected:"(string | undefined)",value:e.reasoningEffort}),Object.keys(e).length===2||r===!1||Object.keys(
e).map(s=>{if(["provider","model","reasoningEffort"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not def\
ined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part49",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part49",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="subagent/model-selection-policy"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&
r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>Array.isArray(r.allowedModels)&&r.
allowedModels.length>=1&&r.allowedModels.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.provider=="string"&&T(r.provider,1)&&typeof r.model=="string"&&
T(r.model,1)&&Object.keys(r).length===2,g=(r,s,d=!0)=>[r.type==="subagent/model-selection-policy"||t(d,{path:s+".type",expected:'"subagent/model-selection-policy"',value:r.type}),typeof r.seq=="number"&&
(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="n\
umber"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.
time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV0LateModelPolicy",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV0LateModelPolicy",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[(Array.isArray(r.allowedModels)||t(d,{path:s+".allowedModels",expected:"(Array<DshV0Route> & Rule3)",value:r.allowedModels}))&&(r.allowedModels.length>=1||
t(d,{path:s+".allowedModels",expected:"Array<> & Rule3",value:r.allowedModels}))&&r.allowedModels.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+".allowedModels["+l+"]",expected:"DshV0Route",value:c}))&&
o(c,s+".allowedModels["+l+"]",d)||t(d,{path:s+".allowedModels["+l+"]",expected:"DshV0Route",value:c})).every(c=>c)||t(d,{path:s+".allowedModels",expected:"(Array<DshV0Route> & Rule3)",value:r.allowedModels}),
Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["allowedModels"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The p\
roperty \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.provider=="string"&&(T(r.provider,1)||t(d,{path:s+".provider",expected:"string & Rule4",value:r.provider}))||t(d,{path:s+".provider",expected:"(\
string & Rule4)",value:r.provider}),typeof r.model=="string"&&(T(r.model,1)||t(d,{path:s+".model",expected:"string & Rule4",value:r.model}))||t(d,{path:s+".model",expected:"(string & Rule4)",value:r.model}),
Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["provider","model"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`Th\
e property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part50",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part50",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="session-log-deepseek/delivery-accepted"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.
time)&&e.time>=-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.sessionId=="strin\
g"&&typeof e.throughSeq=="number"&&Number.isInteger(e.throughSeq)&&e.throughSeq>=0&&e.throughSeq<=9007199254740991&&(e.sessionFormatVersion===void 0||typeof e.sessionFormatVersion=="number"&&Number.isInteger(
e.sessionFormatVersion)&&e.sessionFormatVersion>=0&&e.sessionFormatVersion<=9007199254740991)&&k(e,Ee),j=(e,t,r=!0)=>[e.type==="session-log-deepseek/delivery-accepted"||a(r,{path:t+".type",expected:'"\
session-log-deepseek/delivery-accepted"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||
a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"numb\
er & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV2Delivery",value:e.data}))&&g(e.data,
t+".data",r)||a(r,{path:t+".data",expected:"DshV2Delivery",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(
e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.sessionId=="string"||a(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.throughSeq=="number"&&(Number.isInteger(e.throughSeq)&&
e.throughSeq>=0&&e.throughSeq<=9007199254740991||a(r,{path:t+".throughSeq",expected:"number & Rule1",value:e.throughSeq}))||a(r,{path:t+".throughSeq",expected:"(number & Rule1)",value:e.throughSeq}),e.
sessionFormatVersion===void 0||typeof e.sessionFormatVersion=="number"&&(Number.isInteger(e.sessionFormatVersion)&&e.sessionFormatVersion>=0&&e.sessionFormatVersion<=9007199254740991||a(r,{path:t+".se\
ssionFormatVersion",expected:"number & Rule1",value:e.sessionFormatVersion}))||a(r,{path:t+".sessionFormatVersion",expected:"((number & Rule1) | undefined)",value:e.sessionFormatVersion}),Object.keys(
e).length===2||r===!1||Object.keys(e).map(s=>{if(["sessionId","throughSeq","sessionFormatVersion"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,
description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part51",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part51",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="feedback/message-put"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&
r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.sessionId=="string"&&typeof r.item=="object"&&r.item!==
null&&j(r.item,s)&&Object.keys(r).length===2,j=(r,s=!0)=>typeof r.messageId=="string"&&(r.rating==="negative"||r.rating==="positive")&&typeof r.version=="string"&&typeof r.createdAt=="number"&&Number.
isInteger(r.createdAt)&&r.createdAt>=0&&r.createdAt<=9007199254740991&&typeof r.updatedAt=="number"&&Number.isInteger(r.updatedAt)&&r.updatedAt>=0&&r.updatedAt<=9007199254740991&&(r.note===void 0||typeof r.
note=="string")&&(r.category===void 0||r.category==="instruction-following"||r.category==="other"||r.category==="product-interaction"||r.category==="resource-cost"||r.category==="security-privacy-perm\
ission"||r.category==="service-stability"||r.category==="task-result")&&k(r,Ne),g=(r,s,d=!0)=>[r.type==="feedback/message-put"||t(d,{path:s+".type",expected:'"feedback/message-put"',value:r.type}),typeof r.
seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.
time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & R\
ule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3RatingPut",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3RatingPut",value:r.
data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","ti\
me","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.sessionId=="string"||t(d,{path:s+".sessionId",expected:"string",value:r.sessionId}),(typeof r.item=="object"&&r.item!==null||t(d,{path:s+".item",
expected:"__type",value:r.item}))&&o(r.item,s+".item",d)||t(d,{path:s+".item",expected:"__type",value:r.item}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["sessionId","item"].some(f=>c===
f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.messageId=="string"||t(d,{path:s+".messageId",expected:"string",value:r.messageId}),r.rating==="negative"||r.rating==="positive"||t(d,{path:s+".\
rating",expected:'("negative" | "positive")',value:r.rating}),typeof r.version=="string"||t(d,{path:s+".version",expected:"string",value:r.version}),typeof r.createdAt=="number"&&(Number.isInteger(r.createdAt)&&
r.createdAt>=0&&r.createdAt<=9007199254740991||t(d,{path:s+".createdAt",expected:"number & Rule1",value:r.createdAt}))||t(d,{path:s+".createdAt",expected:"(number & Rule1)",value:r.createdAt}),typeof r.
updatedAt=="number"&&(Number.isInteger(r.updatedAt)&&r.updatedAt>=0&&r.updatedAt<=9007199254740991||t(d,{path:s+".updatedAt",expected:"number & Rule1",value:r.updatedAt}))||t(d,{path:s+".updatedAt",expected:"\
(number & Rule1)",value:r.updatedAt}),r.note===void 0||typeof r.note=="string"||t(d,{path:s+".note",expected:"(string | undefined)",value:r.note}),r.category===void 0||r.category==="instruction-follow\
ing"||r.category==="other"||r.category==="product-interaction"||r.category==="resource-cost"||r.category==="security-privacy-permission"||r.category==="service-stability"||r.category==="task-result"||
t(d,{path:s+".category",expected:'("instruction-following" | "other" | "product-interaction" | "resource-cost" | "security-privacy-permission" | "service-stability" | "task-result" | undefined)',value:r.
category}),Object.keys(r).length===5||d===!1||Object.keys(r).map(c=>{if(["messageId","rating","version","createdAt","updatedAt","note","category"].some(f=>c===f))return!0;let l=r[c];return l===void 0?
!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part52",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part52",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="feedback/message-delete"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.sessionId=="string"&&typeof e.messageId==
"string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.type==="feedback/message-delete"||a(r,{path:t+".type",expected:'"feedback/message-delete"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(
e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(
e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV2RatingDelete",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV2RatingDelete",value:e.data}),e.ignorable===void 0||
e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.sessionId=="string"||a(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.messageId=="string"||a(r,{path:t+".messageId",expected:"\
string",value:e.messageId}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["sessionId","messageId"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"un\
defined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part53",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part53",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(r,s=!0)=>r.type==="deliverables/presented"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.time=="number"&&Number.isInteger(r.time)&&r.time>=
-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>typeof r.turn=="number"&&Number.isInteger(
r.turn)&&r.turn>=1&&r.turn<=9007199254740991&&typeof r.callId=="string"&&Array.isArray(r.files)&&r.files.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===3,j=(r,s=!0)=>typeof r.
path=="string"&&(r.description===void 0||typeof r.description=="string")&&k(r,Pe),g=(r,s,d=!0)=>[r.type==="deliverables/presented"||t(d,{path:s+".type",expected:'"deliverables/presented"',value:r.type}),
typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.
seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"\
(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3Deliverables",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3De\
liverables",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true | undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{
if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in t\
he object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.turn=="number"&&(Number.isInteger(r.turn)&&r.turn>=1&&r.turn<=9007199254740991||t(d,{path:s+".turn",expected:"number & Rule6",value:r.turn}))||t(
d,{path:s+".turn",expected:"(number & Rule6)",value:r.turn}),typeof r.callId=="string"||t(d,{path:s+".callId",expected:"string",value:r.callId}),(Array.isArray(r.files)||t(d,{path:s+".files",expected:"\
Array<__type>",value:r.files}))&&r.files.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+".files["+l+"]",expected:"__type",value:c}))&&o(c,s+".files["+l+"]",d)||t(d,{path:s+".files["+l+"]",expected:"\
__type",value:c})).every(c=>c)||t(d,{path:s+".files",expected:"Array<__type>",value:r.files}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["turn","callId","files"].some(f=>c===f))return!0;
let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.path=="string"||t(d,{path:s+".path",expected:"string",value:r.path}),r.description===void 0||typeof r.description=="string"||t(d,{path:s+".descr\
iption",expected:"(string | undefined)",value:r.description}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["path","description"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:
t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part54",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part54",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="subagent/catalog"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.mode=="string"&&!1,j=(e,t,r=!0)=>[e.type==="subagen\
t/catalog"||a(r,{path:t+".type",expected:'"subagent/catalog"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & \
Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+
".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data=="object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV3SubagentCa\
talog",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV3SubagentCatalog",value:e.data}),e.ignorable===void 0||e.ignorable===!0||a(r,{path:t+".ignorable",expected:"(true | und\
efined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.mode=="string"&&a(r,{path:t+".mode",expected:"string & Rule17",value:e.mode})||a(r,{path:t+".mode",expected:"(string & Rule17)",value:e.mode}),r===
!1||Object.keys(e).map(s=>(["mode"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union0Part55",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part55",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(r,s=!0)=>r.type==="image/offload"&&typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&typeof r.
time=="number"&&Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991&&typeof r.data=="object"&&r.data!==null&&x(r.data,s)&&(r.ignorable===void 0||r.ignorable===!0)&&k(r,N),x=(r,s=!0)=>Array.
isArray(r.targets)&&r.targets.every((d,c)=>typeof d=="object"&&d!==null&&j(d,s))&&Object.keys(r).length===1,j=(r,s=!0)=>typeof r.seq=="number"&&Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991&&
Array.isArray(r.imageIndexes)&&r.imageIndexes.length>=1&&B(r.imageIndexes)&&r.imageIndexes.every((d,c)=>typeof d=="number"&&Number.isInteger(d)&&d>=0&&d<=9007199254740991)&&Object.keys(r).length===2,g=(r,s,d=!0)=>[
r.type==="image/offload"||t(d,{path:s+".type",expected:'"image/offload"',value:r.type}),typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"\
number & Rule1",value:r.seq}))||t(d,{path:s+".seq",expected:"(number & Rule1)",value:r.seq}),typeof r.time=="number"&&(Number.isInteger(r.time)&&r.time>=-9007199254740991&&r.time<=9007199254740991||t(
d,{path:s+".time",expected:"number & Rule2",value:r.time}))||t(d,{path:s+".time",expected:"(number & Rule2)",value:r.time}),(typeof r.data=="object"&&r.data!==null||t(d,{path:s+".data",expected:"DshV3\
ImageOffload",value:r.data}))&&u(r.data,s+".data",d)||t(d,{path:s+".data",expected:"DshV3ImageOffload",value:r.data}),r.ignorable===void 0||r.ignorable===!0||t(d,{path:s+".ignorable",expected:"(true |\
 undefined)",value:r.ignorable}),Object.keys(r).length===4||d===!1||Object.keys(r).map(c=>{if(["type","seq","time","data","ignorable"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+
R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[(Array.isArray(r.targets)||t(d,{path:s+".targets",expected:"Array<__type>",value:r.targets}))&&r.targets.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+
".targets["+l+"]",expected:"__type",value:c}))&&o(c,s+".targets["+l+"]",d)||t(d,{path:s+".targets["+l+"]",expected:"__type",value:c})).every(c=>c)||t(d,{path:s+".targets",expected:"Array<__type>",value:r.
targets}),Object.keys(r).length===1||d===!1||Object.keys(r).map(c=>{if(["targets"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`T\
he property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.seq=="number"&&(Number.isInteger(r.seq)&&r.seq>=0&&r.seq<=9007199254740991||t(d,{path:s+".seq",expected:"number & Rule1",value:r.seq}))||t(d,{path:s+
".seq",expected:"(number & Rule1)",value:r.seq}),(Array.isArray(r.imageIndexes)||t(d,{path:s+".imageIndexes",expected:"(Array<number & Rule1> & Rule18)",value:r.imageIndexes}))&&(r.imageIndexes.length>=
1&&B(r.imageIndexes)||t(d,{path:s+".imageIndexes",expected:"Array<> & Rule18",value:r.imageIndexes}))&&r.imageIndexes.map((c,l)=>typeof c=="number"&&(Number.isInteger(c)&&c>=0&&c<=9007199254740991||t(
d,{path:s+".imageIndexes["+l+"]",expected:"number & Rule1",value:c}))||t(d,{path:s+".imageIndexes["+l+"]",expected:"(number & Rule1)",value:c})).every(c=>c)||t(d,{path:s+".imageIndexes",expected:"(Arr\
ay<number & Rule1> & Rule18)",value:r.imageIndexes}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["seq","imageIndexes"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+
R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
0Part56",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union0Part56",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="workspace/changes"&&typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=-9007199254740991&&
e.time<=9007199254740991&&typeof e.data=="object"&&e.data!==null&&x(e.data,t)&&(e.ignorable===void 0||e.ignorable===!0)&&k(e,N),x=(e,t=!0)=>typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&
e.turn<=9007199254740991&&Object.keys(e).length===1,j=(e,t,r=!0)=>[e.type==="workspace/changes"||a(r,{path:t+".type",expected:'"workspace/changes"',value:e.type}),typeof e.seq=="number"&&(Number.isInteger(
e.seq)&&e.seq>=0&&e.seq<=9007199254740991||a(r,{path:t+".seq",expected:"number & Rule1",value:e.seq}))||a(r,{path:t+".seq",expected:"(number & Rule1)",value:e.seq}),typeof e.time=="number"&&(Number.isInteger(
e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Rule2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.data==
"object"&&e.data!==null||a(r,{path:t+".data",expected:"DshV0Turn",value:e.data}))&&g(e.data,t+".data",r)||a(r,{path:t+".data",expected:"DshV0Turn",value:e.data}),e.ignorable===void 0||e.ignorable===!0||
a(r,{path:t+".ignorable",expected:"(true | undefined)",value:e.ignorable}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["type","seq","time","data","ignorable"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.turn=="number"&&(Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(
r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),Object.keys(e).length===1||r===!1||Object.keys(e).map(s=>{if(["turn"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(
s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
0Part57",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union0Part57",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},
Union1:{key:"turn",tags:[],exclusive:!1,arms:[(()=>{let b=(n,y=!0)=>typeof n.turn=="number"&&Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991&&typeof n.step=="number"&&Number.isInteger(n.
step)&&n.step>=1&&n.step<=9007199254740991&&typeof n.message=="object"&&n.message!==null&&x(n.message,y)&&(n.meta===null||n.meta===void 0||typeof n.meta=="string"||typeof n.meta=="number"||typeof n.meta==
"boolean"||Array.isArray(n.meta)||typeof n.meta=="object"&&n.meta!==null&&Array.isArray(n.meta)===!1&&o(n.meta,y))&&k(n,we),x=(n,y=!0)=>typeof n.id=="string"&&T(n.id,1)&&n.role==="user"&&Array.isArray(
n.content)&&n.content.length>=1&&n.content.length<=1&&n.content.every((m,v)=>typeof m=="object"&&m!==null&&j(m,y))&&typeof n.source=="object"&&n.source!==null&&u(n.source,y)&&Object.keys(n).length===4,
j=(n,y=!0)=>n.type==="tool-result"&&typeof n.toolCallId=="string"&&Array.isArray(n.content)&&n.content.every((m,v)=>typeof m=="object"&&m!==null&&g(m,y))&&(n.isError===void 0||typeof n.isError=="boole\
an")&&k(n,G),g=(n,y=!0)=>typeof n.type=="string"&&!1,u=(n,y=!0)=>n.kind==="tool"&&typeof n.callId=="string"&&T(n.callId,1)&&Object.keys(n).length===2,o=(n,y=!0)=>!0,a=(n,y,m=!0)=>[typeof n.turn=="numb\
er"&&(Number.isInteger(n.turn)&&n.turn>=1&&n.turn<=9007199254740991||f(m,{path:y+".turn",expected:"number & Rule6",value:n.turn}))||f(m,{path:y+".turn",expected:"(number & Rule6)",value:n.turn}),typeof n.
step=="number"&&(Number.isInteger(n.step)&&n.step>=1&&n.step<=9007199254740991||f(m,{path:y+".step",expected:"number & Rule6",value:n.step}))||f(m,{path:y+".step",expected:"(number & Rule6)",value:n.step}),
(typeof n.message=="object"&&n.message!==null||f(m,{path:y+".message",expected:"DshV3ToolMessage",value:n.message}))&&e(n.message,y+".message",m)||f(m,{path:y+".message",expected:"DshV3ToolMessage",value:n.
message}),n.meta===null||n.meta===void 0||typeof n.meta=="string"||typeof n.meta=="number"||typeof n.meta=="boolean"||Array.isArray(n.meta)||typeof n.meta=="object"&&n.meta!==null&&Array.isArray(n.meta)===
!1&&d(n.meta,y+".meta",m)||f(m,{path:y+".meta",expected:"(Array<unknown> | __type.o3 | boolean | null | number | string | undefined)",value:n.meta})||f(m,{path:y+".meta",expected:"(Array<unknown> | __\
type.o3 | boolean | null | number | string | undefined)",value:n.meta}),Object.keys(n).length===3||m===!1||Object.keys(n).map(v=>{if(["turn","step","message","meta"].some(i=>v===i))return!0;let S=n[v];
return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),e=(n,y,m=!0)=>[typeof n.id=="string"&&(T(n.id,1)||f(m,{path:y+".id",expected:"string & Rule4",value:n.id}))||f(m,{path:y+".id",expected:"(string & Rule4)",value:n.id}),
n.role==="user"||f(m,{path:y+".role",expected:'"user"',value:n.role}),(Array.isArray(n.content)||f(m,{path:y+".content",expected:"(Array<__type> & Rule15)",value:n.content}))&&(n.content.length>=1&&n.
content.length<=1||f(m,{path:y+".content",expected:"Array<> & Rule15",value:n.content}))&&n.content.map((v,S)=>(typeof v=="object"&&v!==null||f(m,{path:y+".content["+S+"]",expected:"__type",value:v}))&&
t(v,y+".content["+S+"]",m)||f(m,{path:y+".content["+S+"]",expected:"__type",value:v})).every(v=>v)||f(m,{path:y+".content",expected:"(Array<__type> & Rule15)",value:n.content}),(typeof n.source=="obje\
ct"&&n.source!==null||f(m,{path:y+".source",expected:"DshV0ToolSource",value:n.source}))&&s(n.source,y+".source",m)||f(m,{path:y+".source",expected:"DshV0ToolSource",value:n.source}),Object.keys(n).length===
4||m===!1||Object.keys(n).map(v=>{if(["id","role","content","source"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),t=(n,y,m=!0)=>[n.type==="tool-result"||f(m,{path:y+".type",expected:'"tool-result"',value:n.type}),typeof n.toolCallId=="string"||f(m,{path:y+".toolCallId",expected:"st\
ring",value:n.toolCallId}),(Array.isArray(n.content)||f(m,{path:y+".content",expected:"Array<DshV3Block>",value:n.content}))&&n.content.map((v,S)=>(typeof v=="object"&&v!==null||f(m,{path:y+".content["+
S+"]",expected:"DshV3Block",value:v}))&&r(v,y+".content["+S+"]",m)||f(m,{path:y+".content["+S+"]",expected:"DshV3Block",value:v})).every(v=>v)||f(m,{path:y+".content",expected:"Array<DshV3Block>",value:n.
content}),n.isError===void 0||typeof n.isError=="boolean"||f(m,{path:y+".isError",expected:"(boolean | undefined)",value:n.isError}),Object.keys(n).length===3||m===!1||Object.keys(n).map(v=>{if(["type",
"toolCallId","content","isError"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the object \
type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),r=(n,y,m=!0)=>[typeof n.type=="string"&&f(m,{path:y+".type",expected:"string & Rule19",value:n.type})||f(m,{path:y+".type",expected:"(string & Rule19)",value:n.type}),m===
!1||Object.keys(n).map(v=>(["type"].some(i=>v===i)||n[v]===void 0,!0)).every(v=>v)].every(v=>v),s=(n,y,m=!0)=>[n.kind==="tool"||f(m,{path:y+".kind",expected:'"tool"',value:n.kind}),typeof n.callId=="s\
tring"&&(T(n.callId,1)||f(m,{path:y+".callId",expected:"string & Rule4",value:n.callId}))||f(m,{path:y+".callId",expected:"(string & Rule4)",value:n.callId}),Object.keys(n).length===2||m===!1||Object.
keys(n).map(v=>{if(["kind","callId"].some(i=>v===i))return!0;let S=n[v];return S===void 0?!0:f(m,{path:y+R(v),expected:"undefined",value:S,description:[`The property \`${v}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(v=>v)].every(v=>v),d=(n,y,m=!0)=>[m===!1||Object.keys(n).map(v=>(n[v]===void 0,!0)).every(v=>v)].every(v=>v),c=(n,y=!0)=>typeof n=="object"&&n!==null&&b(n,!0),l,f;return A(n=>{if(c(n)===!1){
l=[],f=q(l),((m,v,S=!0)=>(typeof m=="object"&&m!==null||f(!0,{path:v+"",expected:"Union1Part0",value:m}))&&a(m,v+"",!0)||f(!0,{path:v+"",expected:"Union1Part0",value:m}))(n,"$input",!0);let y=l.length===
0;return y?{success:y,data:n}:{success:y,errors:l,data:n}}return{success:!0,data:n}})})(),(()=>{let b=(m,v=!0)=>typeof m.turn=="number"&&Number.isInteger(m.turn)&&m.turn>=1&&m.turn<=9007199254740991&&
typeof m.step=="number"&&Number.isInteger(m.step)&&m.step>=1&&m.step<=9007199254740991&&typeof m.message=="object"&&m.message!==null&&x(m.message,v)&&typeof m.error=="object"&&m.error!==null&&o(m.error,
v)&&(m.meta===null||m.meta===void 0||typeof m.meta=="string"||typeof m.meta=="number"||typeof m.meta=="boolean"||Array.isArray(m.meta)||typeof m.meta=="object"&&m.meta!==null&&Array.isArray(m.meta)===
!1&&a(m.meta,v))&&k(m,$e),x=(m,v=!0)=>typeof m.id=="string"&&T(m.id,1)&&m.role==="user"&&Array.isArray(m.content)&&m.content.length>=1&&m.content.length<=1&&m.content.every((S,i)=>typeof S=="object"&&
S!==null&&j(S,v))&&typeof m.source=="object"&&m.source!==null&&u(m.source,v)&&Object.keys(m).length===4,j=(m,v=!0)=>m.type==="tool-result"&&typeof m.toolCallId=="string"&&Array.isArray(m.content)&&m.content.
every((S,i)=>typeof S=="object"&&S!==null&&g(S,v))&&m.isError===!0&&Object.keys(m).length===4,g=(m,v=!0)=>typeof m.type=="string"&&!1,u=(m,v=!0)=>m.kind==="tool"&&typeof m.callId=="string"&&T(m.callId,
1)&&Object.keys(m).length===2,o=(m,v=!0)=>typeof m.name=="string"&&typeof m.code=="string"&&(m.reason===void 0||typeof m.reason=="string")&&k(m,F),a=(m,v=!0)=>!0,e=(m,v,S=!0)=>[typeof m.turn=="number"&&
(Number.isInteger(m.turn)&&m.turn>=1&&m.turn<=9007199254740991||y(S,{path:v+".turn",expected:"number & Rule6",value:m.turn}))||y(S,{path:v+".turn",expected:"(number & Rule6)",value:m.turn}),typeof m.step==
"number"&&(Number.isInteger(m.step)&&m.step>=1&&m.step<=9007199254740991||y(S,{path:v+".step",expected:"number & Rule6",value:m.step}))||y(S,{path:v+".step",expected:"(number & Rule6)",value:m.step}),
(typeof m.message=="object"&&m.message!==null||y(S,{path:v+".message",expected:"DshV3FailedToolMessage",value:m.message}))&&t(m.message,v+".message",S)||y(S,{path:v+".message",expected:"DshV3FailedToo\
lMessage",value:m.message}),(typeof m.error=="object"&&m.error!==null||y(S,{path:v+".error",expected:"DshV3ToolError",value:m.error}))&&c(m.error,v+".error",S)||y(S,{path:v+".error",expected:"DshV3Too\
lError",value:m.error}),m.meta===null||m.meta===void 0||typeof m.meta=="string"||typeof m.meta=="number"||typeof m.meta=="boolean"||Array.isArray(m.meta)||typeof m.meta=="object"&&m.meta!==null&&Array.
isArray(m.meta)===!1&&l(m.meta,v+".meta",S)||y(S,{path:v+".meta",expected:"(Array<unknown> | __type.o3 | boolean | null | number | string | undefined)",value:m.meta})||y(S,{path:v+".meta",expected:"(A\
rray<unknown> | __type.o3 | boolean | null | number | string | undefined)",value:m.meta}),Object.keys(m).length===4||S===!1||Object.keys(m).map(i=>{if(["turn","step","message","error","meta"].some(I=>i===
I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next ti\
me."].join(`
`)})}).every(i=>i)].every(i=>i),t=(m,v,S=!0)=>[typeof m.id=="string"&&(T(m.id,1)||y(S,{path:v+".id",expected:"string & Rule4",value:m.id}))||y(S,{path:v+".id",expected:"(string & Rule4)",value:m.id}),
m.role==="user"||y(S,{path:v+".role",expected:'"user"',value:m.role}),(Array.isArray(m.content)||y(S,{path:v+".content",expected:"(Array<__type> & Rule15)",value:m.content}))&&(m.content.length>=1&&m.
content.length<=1||y(S,{path:v+".content",expected:"Array<> & Rule15",value:m.content}))&&m.content.map((i,h)=>(typeof i=="object"&&i!==null||y(S,{path:v+".content["+h+"]",expected:"__type",value:i}))&&
r(i,v+".content["+h+"]",S)||y(S,{path:v+".content["+h+"]",expected:"__type",value:i})).every(i=>i)||y(S,{path:v+".content",expected:"(Array<__type> & Rule15)",value:m.content}),(typeof m.source=="obje\
ct"&&m.source!==null||y(S,{path:v+".source",expected:"DshV0ToolSource",value:m.source}))&&d(m.source,v+".source",S)||y(S,{path:v+".source",expected:"DshV0ToolSource",value:m.source}),Object.keys(m).length===
4||S===!1||Object.keys(m).map(i=>{if(["id","role","content","source"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),r=(m,v,S=!0)=>[m.type==="tool-result"||y(S,{path:v+".type",expected:'"tool-result"',value:m.type}),typeof m.toolCallId=="string"||y(S,{path:v+".toolCallId",expected:"st\
ring",value:m.toolCallId}),(Array.isArray(m.content)||y(S,{path:v+".content",expected:"Array<DshV3Block>",value:m.content}))&&m.content.map((i,h)=>(typeof i=="object"&&i!==null||y(S,{path:v+".content["+
h+"]",expected:"DshV3Block",value:i}))&&s(i,v+".content["+h+"]",S)||y(S,{path:v+".content["+h+"]",expected:"DshV3Block",value:i})).every(i=>i)||y(S,{path:v+".content",expected:"Array<DshV3Block>",value:m.
content}),m.isError===!0||y(S,{path:v+".isError",expected:"true",value:m.isError}),Object.keys(m).length===4||S===!1||Object.keys(m).map(i=>{if(["type","toolCallId","content","isError"].some(I=>i===I))
return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the property next time."].
join(`
`)})}).every(i=>i)].every(i=>i),s=(m,v,S=!0)=>[typeof m.type=="string"&&y(S,{path:v+".type",expected:"string & Rule19",value:m.type})||y(S,{path:v+".type",expected:"(string & Rule19)",value:m.type}),S===
!1||Object.keys(m).map(i=>(["type"].some(I=>i===I)||m[i]===void 0,!0)).every(i=>i)].every(i=>i),d=(m,v,S=!0)=>[m.kind==="tool"||y(S,{path:v+".kind",expected:'"tool"',value:m.kind}),typeof m.callId=="s\
tring"&&(T(m.callId,1)||y(S,{path:v+".callId",expected:"string & Rule4",value:m.callId}))||y(S,{path:v+".callId",expected:"(string & Rule4)",value:m.callId}),Object.keys(m).length===2||S===!1||Object.
keys(m).map(i=>{if(["kind","callId"].some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(i=>i)].every(i=>i),c=(m,v,S=!0)=>[typeof m.name=="string"||y(S,{path:v+".name",expected:"string",value:m.name}),typeof m.code=="string"||y(S,{path:v+".code",expected:"string",value:m.code}),
m.reason===void 0||typeof m.reason=="string"||y(S,{path:v+".reason",expected:"(string | undefined)",value:m.reason}),Object.keys(m).length===2||S===!1||Object.keys(m).map(i=>{if(["name","code","reason"].
some(I=>i===I))return!0;let h=m[i];return h===void 0?!0:y(S,{path:v+R(i),expected:"undefined",value:h,description:[`The property \`${i}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(i=>i)].every(i=>i),l=(m,v,S=!0)=>[S===!1||Object.keys(m).map(i=>(m[i]===void 0,!0)).every(i=>i)].every(i=>i),f=(m,v=!0)=>typeof m=="object"&&m!==null&&b(m,!0),n,y;return A(m=>{if(f(m)===!1){
n=[],y=q(n),((S,i,h=!0)=>(typeof S=="object"&&S!==null||y(!0,{path:i+"",expected:"Union1Part1",value:S}))&&e(S,i+"",!0)||y(!0,{path:i+"",expected:"Union1Part1",value:S}))(m,"$input",!0);let v=n.length===
0;return v?{success:v,data:m}:{success:v,errors:n,data:m}}return{success:!0,data:m}})})()]},Union2:{key:"compactionId",tags:[],exclusive:!1,arms:[(()=>{let b=(d,c=!0)=>typeof d.compactionId=="string"&&
T(d.compactionId,1)&&typeof d.shadowedRange=="object"&&d.shadowedRange!==null&&x(d.shadowedRange,c)&&Array.isArray(d.shadowedSeqs)&&d.shadowedSeqs.every((l,f)=>typeof l=="number"&&Number.isInteger(l)&&
l>=0&&l<=9007199254740991)&&typeof d.shadowedTokenCount=="number"&&Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991&&typeof d.provider=="string"&&
T(d.provider,1)&&typeof d.model=="string"&&T(d.model,1)&&Array.isArray(d.summary)&&d.summary.every((l,f)=>typeof l=="object"&&l!==null&&j(l,c))&&(d.sourceCommandId===void 0||typeof d.sourceCommandId==
"string")&&(d.maxTokens===void 0||typeof d.maxTokens=="number"&&Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991)&&(d.usage===void 0||typeof d.usage=="object"&&d.usage!==null&&
g(d.usage,c))&&(d.rawOutput===void 0||Array.isArray(d.rawOutput)&&d.rawOutput.every((l,f)=>typeof l=="object"&&l!==null&&j(l,c)))&&k(d,_e),x=(d,c=!0)=>typeof d.start=="number"&&Number.isInteger(d.start)&&
d.start>=0&&d.start<=9007199254740991&&typeof d.end=="number"&&Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991&&Object.keys(d).length===2,j=(d,c=!0)=>typeof d.type=="string"&&!1,g=(d,c=!0)=>typeof d.
inputTokens=="number"&&Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=9007199254740991&&typeof d.outputTokens=="number"&&Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=
9007199254740991&&(d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991)&&(d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991)&&(d.reasoningTokens===void 0||typeof d.reasoningTokens==
"number"&&Number.isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991)&&(d.totalTokens===void 0||typeof d.totalTokens=="number"&&Number.isInteger(d.totalTokens)&&d.totalTokens>=
0&&d.totalTokens<=9007199254740991)&&k(d,V),u=(d,c,l=!0)=>[typeof d.compactionId=="string"&&(T(d.compactionId,1)||s(l,{path:c+".compactionId",expected:"string & Rule4",value:d.compactionId}))||s(l,{path:c+
".compactionId",expected:"(string & Rule4)",value:d.compactionId}),(typeof d.shadowedRange=="object"&&d.shadowedRange!==null||s(l,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}))&&o(
d.shadowedRange,c+".shadowedRange",l)||s(l,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}),(Array.isArray(d.shadowedSeqs)||s(l,{path:c+".shadowedSeqs",expected:"Array<number & Rule1\
>",value:d.shadowedSeqs}))&&d.shadowedSeqs.map((f,n)=>typeof f=="number"&&(Number.isInteger(f)&&f>=0&&f<=9007199254740991||s(l,{path:c+".shadowedSeqs["+n+"]",expected:"number & Rule1",value:f}))||s(l,
{path:c+".shadowedSeqs["+n+"]",expected:"(number & Rule1)",value:f})).every(f=>f)||s(l,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:d.shadowedSeqs}),typeof d.shadowedTokenCount=="num\
ber"&&(Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991||s(l,{path:c+".shadowedTokenCount",expected:"number & Rule1",value:d.shadowedTokenCount}))||
s(l,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:d.shadowedTokenCount}),typeof d.provider=="string"&&(T(d.provider,1)||s(l,{path:c+".provider",expected:"string & Rule4",value:d.provider}))||
s(l,{path:c+".provider",expected:"(string & Rule4)",value:d.provider}),typeof d.model=="string"&&(T(d.model,1)||s(l,{path:c+".model",expected:"string & Rule4",value:d.model}))||s(l,{path:c+".model",expected:"\
(string & Rule4)",value:d.model}),(Array.isArray(d.summary)||s(l,{path:c+".summary",expected:"Array<DshV3Block>",value:d.summary}))&&d.summary.map((f,n)=>(typeof f=="object"&&f!==null||s(l,{path:c+".s\
ummary["+n+"]",expected:"DshV3Block",value:f}))&&a(f,c+".summary["+n+"]",l)||s(l,{path:c+".summary["+n+"]",expected:"DshV3Block",value:f})).every(f=>f)||s(l,{path:c+".summary",expected:"Array<DshV3Blo\
ck>",value:d.summary}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="string"||s(l,{path:c+".sourceCommandId",expected:"(string | undefined)",value:d.sourceCommandId}),d.maxTokens===void 0||typeof d.
maxTokens=="number"&&(Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991||s(l,{path:c+".maxTokens",expected:"number & Rule6",value:d.maxTokens}))||s(l,{path:c+".maxTokens",expected:"\
((number & Rule6) | undefined)",value:d.maxTokens}),d.usage===void 0||(typeof d.usage=="object"&&d.usage!==null||s(l,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}))&&e(d.usage,
c+".usage",l)||s(l,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}),d.rawOutput===void 0||(Array.isArray(d.rawOutput)||s(l,{path:c+".rawOutput",expected:"(Array<DshV3Block> | u\
ndefined)",value:d.rawOutput}))&&d.rawOutput.map((f,n)=>(typeof f=="object"&&f!==null||s(l,{path:c+".rawOutput["+n+"]",expected:"DshV3Block",value:f}))&&a(f,c+".rawOutput["+n+"]",l)||s(l,{path:c+".raw\
Output["+n+"]",expected:"DshV3Block",value:f})).every(f=>f)||s(l,{path:c+".rawOutput",expected:"(Array<DshV3Block> | undefined)",value:d.rawOutput}),Object.keys(d).length===7||l===!1||Object.keys(d).map(
f=>{if(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxTokens","usage","rawOutput"].some(y=>f===y))return!0;let n=d[f];return n===
void 0?!0:s(l,{path:c+R(f),expected:"undefined",value:n,description:[`The property \`${f}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),o=(d,c,l=!0)=>[typeof d.start=="number"&&(Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991||s(l,{path:c+".start",expected:"number & Rule1",value:d.start}))||
s(l,{path:c+".start",expected:"(number & Rule1)",value:d.start}),typeof d.end=="number"&&(Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991||s(l,{path:c+".end",expected:"number & Rule1",value:d.
end}))||s(l,{path:c+".end",expected:"(number & Rule1)",value:d.end}),Object.keys(d).length===2||l===!1||Object.keys(d).map(f=>{if(["start","end"].some(y=>f===y))return!0;let n=d[f];return n===void 0?!0:
s(l,{path:c+R(f),expected:"undefined",value:n,description:[`The property \`${f}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),a=(d,c,l=!0)=>[typeof d.type=="string"&&s(l,{path:c+".type",expected:"string & Rule19",value:d.type})||s(l,{path:c+".type",expected:"(string & Rule19)",value:d.type}),l===
!1||Object.keys(d).map(f=>(["type"].some(y=>f===y)||d[f]===void 0,!0)).every(f=>f)].every(f=>f),e=(d,c,l=!0)=>[typeof d.inputTokens=="number"&&(Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=
9007199254740991||s(l,{path:c+".inputTokens",expected:"number & Rule1",value:d.inputTokens}))||s(l,{path:c+".inputTokens",expected:"(number & Rule1)",value:d.inputTokens}),typeof d.outputTokens=="numb\
er"&&(Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=9007199254740991||s(l,{path:c+".outputTokens",expected:"number & Rule1",value:d.outputTokens}))||s(l,{path:c+".outputTokens",
expected:"(number & Rule1)",value:d.outputTokens}),d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&(Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991||
s(l,{path:c+".cacheReadTokens",expected:"number & Rule1",value:d.cacheReadTokens}))||s(l,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:d.cacheReadTokens}),d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&(Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991||s(l,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:d.cacheWriteTokens}))||s(l,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:d.cacheWriteTokens}),d.reasoningTokens===void 0||typeof d.reasoningTokens=="number"&&(Number.
isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991||s(l,{path:c+".reasoningTokens",expected:"number & Rule1",value:d.reasoningTokens}))||s(l,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:d.reasoningTokens}),d.totalTokens===void 0||typeof d.totalTokens=="number"&&(Number.isInteger(d.totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991||
s(l,{path:c+".totalTokens",expected:"number & Rule1",value:d.totalTokens}))||s(l,{path:c+".totalTokens",expected:"((number & Rule1) | undefined)",value:d.totalTokens}),Object.keys(d).length===2||l===!1||
Object.keys(d).map(f=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(y=>f===y))return!0;let n=d[f];return n===void 0?!0:s(l,{path:c+R(f),expected:"\
undefined",value:n,description:[`The property \`${f}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),t=(d,c=!0)=>typeof d=="object"&&d!==null&&b(d,!0),r,s;return A(d=>{if(t(d)===!1){r=[],s=q(r),((l,f,n=!0)=>(typeof l=="object"&&l!==null||s(!0,{path:f+"",expected:"Union\
2Part0",value:l}))&&u(l,f+"",!0)||s(!0,{path:f+"",expected:"Union2Part0",value:l}))(d,"$input",!0);let c=r.length===0;return c?{success:c,data:d}:{success:c,errors:r,data:d}}return{success:!0,data:d}})})(),
(()=>{let b=(d,c=!0)=>typeof d.compactionId=="string"&&T(d.compactionId,1)&&typeof d.shadowedRange=="object"&&d.shadowedRange!==null&&x(d.shadowedRange,c)&&Array.isArray(d.shadowedSeqs)&&d.shadowedSeqs.
every((l,f)=>typeof l=="number"&&Number.isInteger(l)&&l>=0&&l<=9007199254740991)&&typeof d.shadowedTokenCount=="number"&&Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=
9007199254740991&&typeof d.provider=="string"&&T(d.provider,1)&&typeof d.model=="string"&&T(d.model,1)&&Array.isArray(d.summary)&&d.summary.every((l,f)=>typeof l=="object"&&l!==null&&j(l,c))&&(d.sourceCommandId===
void 0||typeof d.sourceCommandId=="string")&&(d.maxTokens===void 0||typeof d.maxTokens=="number"&&Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991)&&(d.usage===void 0||typeof d.
usage=="object"&&d.usage!==null&&g(d.usage,c))&&Array.isArray(d.rawOutput)&&d.rawOutput.every((l,f)=>typeof l=="object"&&l!==null&&j(l,c))&&(d.llmStreamCall===void 0||d.llmStreamCall===!0)&&k(d,De),x=(d,c=!0)=>typeof d.
start=="number"&&Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991&&typeof d.end=="number"&&Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991&&Object.keys(d).length===2,j=(d,c=!0)=>typeof d.
type=="string"&&!1,g=(d,c=!0)=>typeof d.inputTokens=="number"&&Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=9007199254740991&&typeof d.outputTokens=="number"&&Number.isInteger(d.outputTokens)&&
d.outputTokens>=0&&d.outputTokens<=9007199254740991&&(d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991)&&
(d.cacheWriteTokens===void 0||typeof d.cacheWriteTokens=="number"&&Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991)&&(d.reasoningTokens===void 0||typeof d.
reasoningTokens=="number"&&Number.isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991)&&(d.totalTokens===void 0||typeof d.totalTokens=="number"&&Number.isInteger(d.
totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991)&&k(d,V),u=(d,c,l=!0)=>[typeof d.compactionId=="string"&&(T(d.compactionId,1)||s(l,{path:c+".compactionId",expected:"string & Rule4",value:d.
compactionId}))||s(l,{path:c+".compactionId",expected:"(string & Rule4)",value:d.compactionId}),(typeof d.shadowedRange=="object"&&d.shadowedRange!==null||s(l,{path:c+".shadowedRange",expected:"__type",
value:d.shadowedRange}))&&o(d.shadowedRange,c+".shadowedRange",l)||s(l,{path:c+".shadowedRange",expected:"__type",value:d.shadowedRange}),(Array.isArray(d.shadowedSeqs)||s(l,{path:c+".shadowedSeqs",expected:"\
Array<number & Rule1>",value:d.shadowedSeqs}))&&d.shadowedSeqs.map((f,n)=>typeof f=="number"&&(Number.isInteger(f)&&f>=0&&f<=9007199254740991||s(l,{path:c+".shadowedSeqs["+n+"]",expected:"number & Rul\
e1",value:f}))||s(l,{path:c+".shadowedSeqs["+n+"]",expected:"(number & Rule1)",value:f})).every(f=>f)||s(l,{path:c+".shadowedSeqs",expected:"Array<number & Rule1>",value:d.shadowedSeqs}),typeof d.shadowedTokenCount==
"number"&&(Number.isInteger(d.shadowedTokenCount)&&d.shadowedTokenCount>=0&&d.shadowedTokenCount<=9007199254740991||s(l,{path:c+".shadowedTokenCount",expected:"number & Rule1",value:d.shadowedTokenCount}))||
s(l,{path:c+".shadowedTokenCount",expected:"(number & Rule1)",value:d.shadowedTokenCount}),typeof d.provider=="string"&&(T(d.provider,1)||s(l,{path:c+".provider",expected:"string & Rule4",value:d.provider}))||
s(l,{path:c+".provider",expected:"(string & Rule4)",value:d.provider}),typeof d.model=="string"&&(T(d.model,1)||s(l,{path:c+".model",expected:"string & Rule4",value:d.model}))||s(l,{path:c+".model",expected:"\
(string & Rule4)",value:d.model}),(Array.isArray(d.summary)||s(l,{path:c+".summary",expected:"Array<DshV3Block>",value:d.summary}))&&d.summary.map((f,n)=>(typeof f=="object"&&f!==null||s(l,{path:c+".s\
ummary["+n+"]",expected:"DshV3Block",value:f}))&&a(f,c+".summary["+n+"]",l)||s(l,{path:c+".summary["+n+"]",expected:"DshV3Block",value:f})).every(f=>f)||s(l,{path:c+".summary",expected:"Array<DshV3Blo\
ck>",value:d.summary}),d.sourceCommandId===void 0||typeof d.sourceCommandId=="string"||s(l,{path:c+".sourceCommandId",expected:"(string | undefined)",value:d.sourceCommandId}),d.maxTokens===void 0||typeof d.
maxTokens=="number"&&(Number.isInteger(d.maxTokens)&&d.maxTokens>=1&&d.maxTokens<=9007199254740991||s(l,{path:c+".maxTokens",expected:"number & Rule6",value:d.maxTokens}))||s(l,{path:c+".maxTokens",expected:"\
((number & Rule6) | undefined)",value:d.maxTokens}),d.usage===void 0||(typeof d.usage=="object"&&d.usage!==null||s(l,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}))&&e(d.usage,
c+".usage",l)||s(l,{path:c+".usage",expected:"(DshV0LateUsage | undefined)",value:d.usage}),(Array.isArray(d.rawOutput)||s(l,{path:c+".rawOutput",expected:"Array<DshV3Block>",value:d.rawOutput}))&&d.rawOutput.
map((f,n)=>(typeof f=="object"&&f!==null||s(l,{path:c+".rawOutput["+n+"]",expected:"DshV3Block",value:f}))&&a(f,c+".rawOutput["+n+"]",l)||s(l,{path:c+".rawOutput["+n+"]",expected:"DshV3Block",value:f})).
every(f=>f)||s(l,{path:c+".rawOutput",expected:"Array<DshV3Block>",value:d.rawOutput}),d.llmStreamCall===void 0||d.llmStreamCall===!0||s(l,{path:c+".llmStreamCall",expected:"(true | undefined)",value:d.
llmStreamCall}),Object.keys(d).length===8||l===!1||Object.keys(d).map(f=>{if(["compactionId","shadowedRange","shadowedSeqs","shadowedTokenCount","provider","model","summary","sourceCommandId","maxToke\
ns","usage","rawOutput","llmStreamCall"].some(y=>f===y))return!0;let n=d[f];return n===void 0?!0:s(l,{path:c+R(f),expected:"undefined",value:n,description:[`The property \`${f}\` is not defined in the \
object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),o=(d,c,l=!0)=>[typeof d.start=="number"&&(Number.isInteger(d.start)&&d.start>=0&&d.start<=9007199254740991||s(l,{path:c+".start",expected:"number & Rule1",value:d.start}))||
s(l,{path:c+".start",expected:"(number & Rule1)",value:d.start}),typeof d.end=="number"&&(Number.isInteger(d.end)&&d.end>=0&&d.end<=9007199254740991||s(l,{path:c+".end",expected:"number & Rule1",value:d.
end}))||s(l,{path:c+".end",expected:"(number & Rule1)",value:d.end}),Object.keys(d).length===2||l===!1||Object.keys(d).map(f=>{if(["start","end"].some(y=>f===y))return!0;let n=d[f];return n===void 0?!0:
s(l,{path:c+R(f),expected:"undefined",value:n,description:[`The property \`${f}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),a=(d,c,l=!0)=>[typeof d.type=="string"&&s(l,{path:c+".type",expected:"string & Rule19",value:d.type})||s(l,{path:c+".type",expected:"(string & Rule19)",value:d.type}),l===
!1||Object.keys(d).map(f=>(["type"].some(y=>f===y)||d[f]===void 0,!0)).every(f=>f)].every(f=>f),e=(d,c,l=!0)=>[typeof d.inputTokens=="number"&&(Number.isInteger(d.inputTokens)&&d.inputTokens>=0&&d.inputTokens<=
9007199254740991||s(l,{path:c+".inputTokens",expected:"number & Rule1",value:d.inputTokens}))||s(l,{path:c+".inputTokens",expected:"(number & Rule1)",value:d.inputTokens}),typeof d.outputTokens=="numb\
er"&&(Number.isInteger(d.outputTokens)&&d.outputTokens>=0&&d.outputTokens<=9007199254740991||s(l,{path:c+".outputTokens",expected:"number & Rule1",value:d.outputTokens}))||s(l,{path:c+".outputTokens",
expected:"(number & Rule1)",value:d.outputTokens}),d.cacheReadTokens===void 0||typeof d.cacheReadTokens=="number"&&(Number.isInteger(d.cacheReadTokens)&&d.cacheReadTokens>=0&&d.cacheReadTokens<=9007199254740991||
s(l,{path:c+".cacheReadTokens",expected:"number & Rule1",value:d.cacheReadTokens}))||s(l,{path:c+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:d.cacheReadTokens}),d.cacheWriteTokens===
void 0||typeof d.cacheWriteTokens=="number"&&(Number.isInteger(d.cacheWriteTokens)&&d.cacheWriteTokens>=0&&d.cacheWriteTokens<=9007199254740991||s(l,{path:c+".cacheWriteTokens",expected:"number & Rule\
1",value:d.cacheWriteTokens}))||s(l,{path:c+".cacheWriteTokens",expected:"((number & Rule1) | undefined)",value:d.cacheWriteTokens}),d.reasoningTokens===void 0||typeof d.reasoningTokens=="number"&&(Number.
isInteger(d.reasoningTokens)&&d.reasoningTokens>=0&&d.reasoningTokens<=9007199254740991||s(l,{path:c+".reasoningTokens",expected:"number & Rule1",value:d.reasoningTokens}))||s(l,{path:c+".reasoningTok\
ens",expected:"((number & Rule1) | undefined)",value:d.reasoningTokens}),d.totalTokens===void 0||typeof d.totalTokens=="number"&&(Number.isInteger(d.totalTokens)&&d.totalTokens>=0&&d.totalTokens<=9007199254740991||
s(l,{path:c+".totalTokens",expected:"number & Rule1",value:d.totalTokens}))||s(l,{path:c+".totalTokens",expected:"((number & Rule1) | undefined)",value:d.totalTokens}),Object.keys(d).length===2||l===!1||
Object.keys(d).map(f=>{if(["inputTokens","outputTokens","cacheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(y=>f===y))return!0;let n=d[f];return n===void 0?!0:s(l,{path:c+R(f),expected:"\
undefined",value:n,description:[`The property \`${f}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(f=>f)].every(f=>f),t=(d,c=!0)=>typeof d=="object"&&d!==null&&b(d,!0),r,s;return A(d=>{if(t(d)===!1){r=[],s=q(r),((l,f,n=!0)=>(typeof l=="object"&&l!==null||s(!0,{path:f+"",expected:"Union\
2Part1",value:l}))&&u(l,f+"",!0)||s(!0,{path:f+"",expected:"Union2Part1",value:l}))(d,"$input",!0);let c=r.length===0;return c?{success:c,data:d}:{success:c,errors:r,data:d}}return{success:!0,data:d}})})()]},
Union3:{key:"mode",tags:["normal","always"],exclusive:!0,arms:[(()=>{let b=(e,t=!0)=>e.mode==="normal"&&typeof e.retryId=="string"&&T(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.
turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="n\
umber"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&typeof e.
maxRetries=="number"&&Number.isInteger(e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991&&Object.keys(e).length===10,x=(e,t=!0)=>typeof e.message=="string"&&T(e.message,1)&&typeof e.code==
"string"&&T(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="numbe\
r"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(
e.offloadImages)&&e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&k(e,U),j=(e,t,r=!0)=>[e.mode==="normal"||a(r,{path:t+".mode",expected:'"normal"',value:e.mode}),typeof e.retryId=="string"&&(T(
e.retryId,1)||a(r,{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||a(r,{path:t+".retryId",expected:"(string & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(e.turn)&&
e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.isInteger(
e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||a(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.provider=="string"||
a(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||a(r,{path:t+".policyKey",expected:"string",value:e.policyKey}),typeof e.retry=="number"&&(Number.isInteger(e.
retry)&&e.retry>=1&&e.retry<=9007199254740991||a(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||a(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),typeof e.delayMs=="numb\
er"&&(Number.isFinite(e.delayMs)||a(r,{path:t+".delayMs",expected:"number & Rule23",value:e.delayMs}))||a(r,{path:t+".delayMs",expected:"(number & Rule23)",value:e.delayMs}),(typeof e.failure=="object"&&
e.failure!==null||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.failure}))&&g(e.failure,t+".failure",r)||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.failure}),typeof e.maxRetries==
"number"&&(Number.isInteger(e.maxRetries)&&e.maxRetries>=1&&e.maxRetries<=9007199254740991||a(r,{path:t+".maxRetries",expected:"number & Rule6",value:e.maxRetries}))||a(r,{path:t+".maxRetries",expected:"\
(number & Rule6)",value:e.maxRetries}),Object.keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["mode","retryId","turn","step","provider","policyKey","retry","delayMs","failure","maxRetries"].some(
c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.message=="string"&&(T(e.message,1)||a(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||a(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(T(e.code,1)||a(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||a(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||a(r,{path:t+".status",expected:"number & Rule26",value:e.status}))||a(r,{path:t+".status",expected:"((numb\
er & Rule26) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||a(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule27",value:e.providerRetryAfterMs}))||a(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule27) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||a(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991||a(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||a(r,{path:t+".offloadImages",expected:"((number & Rule1) | undef\
ined)",value:e.offloadImages}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
3Part0",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union3Part0",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.mode==="always"&&typeof e.retryId=="string"&&T(e.retryId,1)&&typeof e.turn=="number"&&Number.isInteger(e.turn)&&e.turn>=1&&e.turn<=9007199254740991&&typeof e.step=="number"&&Number.
isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991&&typeof e.provider=="string"&&typeof e.policyKey=="string"&&typeof e.retry=="number"&&Number.isInteger(e.retry)&&e.retry>=1&&e.retry<=9007199254740991&&
typeof e.delayMs=="number"&&Number.isFinite(e.delayMs)&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&Object.keys(e).length===9,x=(e,t=!0)=>typeof e.message=="string"&&T(e.message,1)&&
typeof e.code=="string"&&T(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.
isInteger(e.offloadImages)&&e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&k(e,U),j=(e,t,r=!0)=>[e.mode==="always"||a(r,{path:t+".mode",expected:'"always"',value:e.mode}),typeof e.retryId=="s\
tring"&&(T(e.retryId,1)||a(r,{path:t+".retryId",expected:"string & Rule4",value:e.retryId}))||a(r,{path:t+".retryId",expected:"(string & Rule4)",value:e.retryId}),typeof e.turn=="number"&&(Number.isInteger(
e.turn)&&e.turn>=1&&e.turn<=9007199254740991||a(r,{path:t+".turn",expected:"number & Rule6",value:e.turn}))||a(r,{path:t+".turn",expected:"(number & Rule6)",value:e.turn}),typeof e.step=="number"&&(Number.
isInteger(e.step)&&e.step>=1&&e.step<=9007199254740991||a(r,{path:t+".step",expected:"number & Rule6",value:e.step}))||a(r,{path:t+".step",expected:"(number & Rule6)",value:e.step}),typeof e.provider==
"string"||a(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.policyKey=="string"||a(r,{path:t+".policyKey",expected:"string",value:e.policyKey}),typeof e.retry=="number"&&(Number.isInteger(
e.retry)&&e.retry>=1&&e.retry<=9007199254740991||a(r,{path:t+".retry",expected:"number & Rule6",value:e.retry}))||a(r,{path:t+".retry",expected:"(number & Rule6)",value:e.retry}),typeof e.delayMs=="nu\
mber"&&(Number.isFinite(e.delayMs)||a(r,{path:t+".delayMs",expected:"number & Rule23",value:e.delayMs}))||a(r,{path:t+".delayMs",expected:"(number & Rule23)",value:e.delayMs}),(typeof e.failure=="obje\
ct"&&e.failure!==null||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.failure}))&&g(e.failure,t+".failure",r)||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.failure}),Object.keys(e).length===
9||r===!1||Object.keys(e).map(s=>{if(["mode","retryId","turn","step","provider","policyKey","retry","delayMs","failure"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"\
undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.message=="string"&&(T(e.message,1)||a(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||a(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(T(e.code,1)||a(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||a(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||a(r,{path:t+".status",expected:"number & Rule26",value:e.status}))||a(r,{path:t+".status",expected:"((numb\
er & Rule26) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||a(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule27",value:e.providerRetryAfterMs}))||a(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule27) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||a(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991||a(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||a(r,{path:t+".offloadImages",expected:"((number & Rule1) | undef\
ined)",value:e.offloadImages}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
3Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union3Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},
Union4:{key:"kind",tags:["fallback","user","provider"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>(o.kind==="fallback"||o.kind==="user")&&Object.keys(o).length===1,x=(o,a,e=!0)=>[o.kind==="fallback"||o.
kind==="user"||u(e,{path:a+".kind",expected:'("fallback" | "user")',value:o.kind}),Object.keys(o).length===1||e===!1||Object.keys(o).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=o[t];return r===void 0?
!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
4Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union4Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="provider"&&typeof e.provider=="string"&&(e.model===void 0||typeof e.model=="object"&&e.model!==null&&x(e.model,t))&&k(e,Ve),x=(e,t=!0)=>typeof e.provider=="string"&&T(e.
provider,1)&&typeof e.model=="string"&&T(e.model,1)&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="provider"||a(r,{path:t+".kind",expected:'"provider"',value:e.kind}),typeof e.provider=="string"||
a(r,{path:t+".provider",expected:"string",value:e.provider}),e.model===void 0||(typeof e.model=="object"&&e.model!==null||a(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}))&&g(e.
model,t+".model",r)||a(r,{path:t+".model",expected:"(DshV0Route | undefined)",value:e.model}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","provider","model"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.provider=="string"&&(T(e.provider,1)||a(r,{path:t+".provider",expected:"string & Rule4",value:e.provider}))||a(r,{path:t+".provider",expected:"(\
string & Rule4)",value:e.provider}),typeof e.model=="string"&&(T(e.model,1)||a(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||a(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["provider","model"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`Th\
e property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
4Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union4Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},
Union5:{key:"mode",tags:["one-shot","continuable"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>o.mode==="one-shot"&&o.version===3&&typeof o.provider=="string"&&(o.label===void 0||typeof o.label=="string")&&
k(o,Ue),x=(o,a,e=!0)=>[o.mode==="one-shot"||u(e,{path:a+".mode",expected:'"one-shot"',value:o.mode}),o.version===3||u(e,{path:a+".version",expected:"3",value:o.version}),typeof o.provider=="string"||u(
e,{path:a+".provider",expected:"string",value:o.provider}),o.label===void 0||typeof o.label=="string"||u(e,{path:a+".label",expected:"(string | undefined)",value:o.label}),Object.keys(o).length===3||e===
!1||Object.keys(o).map(t=>{if(["mode","version","provider","label"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
5Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union5Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.mode==="continuable"&&e.version===3&&typeof e.provider=="string"&&typeof e.label=="string"&&(e.agentProvider===void 0||typeof e.agentProvider=="string")&&(e.agentModel===void 0||
typeof e.agentModel=="string")&&(e.agentReasoningEffort===void 0||typeof e.agentReasoningEffort=="string")&&(e.persona===void 0||typeof e.persona=="string")&&(e.toolFilter===void 0||typeof e.toolFilter==
"object"&&e.toolFilter!==null&&Array.isArray(e.toolFilter)===!1&&x(e.toolFilter,t))&&k(e,Ce),x=(e,t=!0)=>(e.allow===void 0||Array.isArray(e.allow)&&e.allow.every((r,s)=>typeof r=="string"))&&(e.deny===
void 0||Array.isArray(e.deny)&&e.deny.every((r,s)=>typeof r=="string"))&&k(e,Me),j=(e,t,r=!0)=>[e.mode==="continuable"||a(r,{path:t+".mode",expected:'"continuable"',value:e.mode}),e.version===3||a(r,{
path:t+".version",expected:"3",value:e.version}),typeof e.provider=="string"||a(r,{path:t+".provider",expected:"string",value:e.provider}),typeof e.label=="string"||a(r,{path:t+".label",expected:"stri\
ng",value:e.label}),e.agentProvider===void 0||typeof e.agentProvider=="string"||a(r,{path:t+".agentProvider",expected:"(string | undefined)",value:e.agentProvider}),e.agentModel===void 0||typeof e.agentModel==
"string"||a(r,{path:t+".agentModel",expected:"(string | undefined)",value:e.agentModel}),e.agentReasoningEffort===void 0||typeof e.agentReasoningEffort=="string"||a(r,{path:t+".agentReasoningEffort",expected:"\
(string | undefined)",value:e.agentReasoningEffort}),e.persona===void 0||typeof e.persona=="string"||a(r,{path:t+".persona",expected:"(string | undefined)",value:e.persona}),e.toolFilter===void 0||(typeof e.
toolFilter=="object"&&e.toolFilter!==null&&Array.isArray(e.toolFilter)===!1||a(r,{path:t+".toolFilter",expected:"(__type | undefined)",value:e.toolFilter}))&&g(e.toolFilter,t+".toolFilter",r)||a(r,{path:t+
".toolFilter",expected:"(__type | undefined)",value:e.toolFilter}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["mode","version","provider","label","agentProvider","agentModel","agent\
ReasoningEffort","persona","toolFilter"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the \
object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.allow===void 0||(Array.isArray(e.allow)||a(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}))&&e.allow.map((s,d)=>typeof s=="st\
ring"||a(r,{path:t+".allow["+d+"]",expected:"string",value:s})).every(s=>s)||a(r,{path:t+".allow",expected:"(Array<string> | undefined)",value:e.allow}),e.deny===void 0||(Array.isArray(e.deny)||a(r,{path:t+
".deny",expected:"(Array<string> | undefined)",value:e.deny}))&&e.deny.map((s,d)=>typeof s=="string"||a(r,{path:t+".deny["+d+"]",expected:"string",value:s})).every(s=>s)||a(r,{path:t+".deny",expected:"\
(Array<string> | undefined)",value:e.deny}),Object.keys(e).length===0||r===!1||Object.keys(e).map(s=>{if(["allow","deny"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"\
undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
5Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union5Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},
Union6:{key:"operation",tags:["clear","create","edit","pause","resume","complete","block"],exclusive:!0,arms:[(()=>{let b=(e,t=!0)=>e.operation==="clear"&&e.kind==="goal/change"&&e.version===1&&typeof e.
cleared=="object"&&e.cleared!==null&&x(e.cleared,t)&&typeof e.clearedAt=="number"&&Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991&&Object.keys(e).length===5,x=(e,t=!0)=>typeof e.
id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.operation==="clear"||a(r,{path:t+".oper\
ation",expected:'"clear"',value:e.operation}),e.kind==="goal/change"||a(r,{path:t+".kind",expected:'"goal/change"',value:e.kind}),e.version===1||a(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.
cleared=="object"&&e.cleared!==null||a(r,{path:t+".cleared",expected:"__type",value:e.cleared}))&&g(e.cleared,t+".cleared",r)||a(r,{path:t+".cleared",expected:"__type",value:e.cleared}),typeof e.clearedAt==
"number"&&(Number.isInteger(e.clearedAt)&&e.clearedAt>=0&&e.clearedAt<=9007199254740991||a(r,{path:t+".clearedAt",expected:"number & Rule1",value:e.clearedAt}))||a(r,{path:t+".clearedAt",expected:"(nu\
mber & Rule1)",value:e.clearedAt}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","cleared","clearedAt"].some(c=>s===c))return!0;let d=e[s];return d===void 0?
!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.id=="string"||a(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=
9007199254740991||a(r,{path:t+".revision",expected:"number & Rule6",value:e.revision}))||a(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),Object.keys(e).length===2||r===!1||Object.
keys(e).map(s=>{if(["id","revision"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the obje\
ct type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
6Part0",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union6Part0",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>(e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation==="resume")&&e.kind==="goal/change"&&e.version===
1&&typeof e.goal=="object"&&e.goal!==null&&x(e.goal,t)&&typeof e.roundsStarted=="number"&&Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991&&typeof e.createdAt==
"number"&&Number.isInteger(e.createdAt)&&e.createdAt>=0&&e.createdAt<=9007199254740991&&typeof e.updatedAt=="number"&&Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991&&Object.
keys(e).length===7,x=(e,t=!0)=>typeof e.phase=="string"&&!1,j=(e,t,r=!0)=>[e.operation==="block"||e.operation==="complete"||e.operation==="create"||e.operation==="edit"||e.operation==="pause"||e.operation===
"resume"||a(r,{path:t+".operation",expected:'("block" | "complete" | "create" | "edit" | "pause" | "resume")',value:e.operation}),e.kind==="goal/change"||a(r,{path:t+".kind",expected:'"goal/change"',value:e.
kind}),e.version===1||a(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.goal=="object"&&e.goal!==null||a(r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}))&&g(e.goal,t+".goal",r)||a(
r,{path:t+".goal",expected:"DshV0Goal",value:e.goal}),typeof e.roundsStarted=="number"&&(Number.isInteger(e.roundsStarted)&&e.roundsStarted>=0&&e.roundsStarted<=9007199254740991||a(r,{path:t+".roundsS\
tarted",expected:"number & Rule1",value:e.roundsStarted}))||a(r,{path:t+".roundsStarted",expected:"(number & Rule1)",value:e.roundsStarted}),typeof e.createdAt=="number"&&(Number.isInteger(e.createdAt)&&
e.createdAt>=0&&e.createdAt<=9007199254740991||a(r,{path:t+".createdAt",expected:"number & Rule1",value:e.createdAt}))||a(r,{path:t+".createdAt",expected:"(number & Rule1)",value:e.createdAt}),typeof e.
updatedAt=="number"&&(Number.isInteger(e.updatedAt)&&e.updatedAt>=0&&e.updatedAt<=9007199254740991||a(r,{path:t+".updatedAt",expected:"number & Rule1",value:e.updatedAt}))||a(r,{path:t+".updatedAt",expected:"\
(number & Rule1)",value:e.updatedAt}),Object.keys(e).length===7||r===!1||Object.keys(e).map(s=>{if(["operation","kind","version","goal","roundsStarted","createdAt","updatedAt"].some(c=>s===c))return!0;
let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.phase=="string"&&a(r,{path:t+".phase",expected:"string & Rule28",value:e.phase})||a(r,{path:t+".phase",expected:"(string & Rule28)",value:e.phase}),
r===!1||Object.keys(e).map(s=>(["phase"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union6Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union6Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,
errors:o,data:e}}return{success:!0,data:e}})})()]},Union7:{key:"operation",tags:["create","delete","dispatch"],exclusive:!0,arms:[(()=>{let b=(e,t=!0)=>e.operation==="create"&&e.version===1&&typeof e.
schedule=="object"&&e.schedule!==null&&x(e.schedule,t)&&Object.keys(e).length===3,x=(e,t=!0)=>typeof e.kind=="string"&&!1,j=(e,t,r=!0)=>[e.operation==="create"||a(r,{path:t+".operation",expected:'"cre\
ate"',value:e.operation}),e.version===1||a(r,{path:t+".version",expected:"1",value:e.version}),(typeof e.schedule=="object"&&e.schedule!==null||a(r,{path:t+".schedule",expected:"DshV0Schedule",value:e.
schedule}))&&g(e.schedule,t+".schedule",r)||a(r,{path:t+".schedule",expected:"DshV0Schedule",value:e.schedule}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["operation","version","sch\
edule"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove \
the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.kind=="string"&&a(r,{path:t+".kind",expected:"string & Rule29",value:e.kind})||a(r,{path:t+".kind",expected:"(string & Rule29)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union7Part0",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union7Part0",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,
errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(o,a=!0)=>o.operation==="delete"&&o.version===1&&typeof o.id=="string"&&Object.keys(o).length===3,x=(o,a,e=!0)=>[o.operation==="delete"||u(
e,{path:a+".operation",expected:'"delete"',value:o.operation}),o.version===1||u(e,{path:a+".version",expected:"1",value:o.version}),typeof o.id=="string"||u(e,{path:a+".id",expected:"string",value:o.id}),
Object.keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["operation","version","id"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
7Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union7Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.operation==="dispatch"&&o.version===1&&typeof o.id=="string"&&(o.acceptedAt===void 0||typeof o.acceptedAt=="string"&&_.test(o.acceptedAt))&&k(o,Be),x=(o,a,e=!0)=>[o.operation===
"dispatch"||u(e,{path:a+".operation",expected:'"dispatch"',value:o.operation}),o.version===1||u(e,{path:a+".version",expected:"1",value:o.version}),typeof o.id=="string"||u(e,{path:a+".id",expected:"s\
tring",value:o.id}),o.acceptedAt===void 0||typeof o.acceptedAt=="string"&&(_.test(o.acceptedAt)||u(e,{path:a+".acceptedAt",expected:"string & Rule24",value:o.acceptedAt}))||u(e,{path:a+".acceptedAt",expected:"\
((string & Rule24) | undefined)",value:o.acceptedAt}),Object.keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["operation","version","id","acceptedAt"].some(s=>t===s))return!0;let r=o[t];return r===
void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
7Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union7Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union8:{key:"version",tags:[1,2],exclusive:!0,arms:[(()=>{let b=(r,s=!0)=>r.version===1&&typeof r.teamId=="string"&&typeof r.message=="object"&&r.message!==null&&x(r.message,s)&&Object.keys(r).length===
3,x=(r,s=!0)=>typeof r.id=="string"&&typeof r.senderId=="string"&&typeof r.senderName=="string"&&typeof r.targetId=="string"&&Array.isArray(r.content)&&r.content.every((d,c)=>typeof d=="object"&&d!==null&&
j(d,s))&&(r.delivery==="quiet"||r.delivery==="wakeup")&&Object.keys(r).length===6,j=(r,s=!0)=>typeof r.type=="string"&&!1,g=(r,s,d=!0)=>[r.version===1||t(d,{path:s+".version",expected:"1",value:r.version}),
typeof r.teamId=="string"||t(d,{path:s+".teamId",expected:"string",value:r.teamId}),(typeof r.message=="object"&&r.message!==null||t(d,{path:s+".message",expected:"__type",value:r.message}))&&u(r.message,
s+".message",d)||t(d,{path:s+".message",expected:"__type",value:r.message}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","message"].some(f=>c===f))return!0;let l=r[c];
return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.senderId=="string"||t(d,{path:s+".senderId",expected:"string",value:r.senderId}),
typeof r.senderName=="string"||t(d,{path:s+".senderName",expected:"string",value:r.senderName}),typeof r.targetId=="string"||t(d,{path:s+".targetId",expected:"string",value:r.targetId}),(Array.isArray(
r.content)||t(d,{path:s+".content",expected:"Array<DshV3Block>",value:r.content}))&&r.content.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+".content["+l+"]",expected:"DshV3Block",value:c}))&&
o(c,s+".content["+l+"]",d)||t(d,{path:s+".content["+l+"]",expected:"DshV3Block",value:c})).every(c=>c)||t(d,{path:s+".content",expected:"Array<DshV3Block>",value:r.content}),r.delivery==="quiet"||r.delivery===
"wakeup"||t(d,{path:s+".delivery",expected:'("quiet" | "wakeup")',value:r.delivery}),Object.keys(r).length===6||d===!1||Object.keys(r).map(c=>{if(["id","senderId","senderName","targetId","content","de\
livery"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove\
 the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule19",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule19)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union8Part0",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union8Part0",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})(),(()=>{let b=(r,s=!0)=>r.version===2&&typeof r.teamId=="string"&&typeof r.message=="object"&&r.message!==null&&x(r.message,s)&&Object.keys(r).length===3,
x=(r,s=!0)=>typeof r.id=="string"&&typeof r.senderId=="string"&&typeof r.senderName=="string"&&typeof r.targetId=="string"&&Array.isArray(r.content)&&r.content.every((d,c)=>typeof d=="object"&&d!==null&&
j(d,s))&&Object.keys(r).length===5,j=(r,s=!0)=>typeof r.type=="string"&&!1,g=(r,s,d=!0)=>[r.version===2||t(d,{path:s+".version",expected:"2",value:r.version}),typeof r.teamId=="string"||t(d,{path:s+".\
teamId",expected:"string",value:r.teamId}),(typeof r.message=="object"&&r.message!==null||t(d,{path:s+".message",expected:"__type",value:r.message}))&&u(r.message,s+".message",d)||t(d,{path:s+".messag\
e",expected:"__type",value:r.message}),Object.keys(r).length===3||d===!1||Object.keys(r).map(c=>{if(["version","teamId","message"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(
c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.id=="string"||t(d,{path:s+".id",expected:"string",value:r.id}),typeof r.senderId=="string"||t(d,{path:s+".senderId",expected:"string",value:r.senderId}),
typeof r.senderName=="string"||t(d,{path:s+".senderName",expected:"string",value:r.senderName}),typeof r.targetId=="string"||t(d,{path:s+".targetId",expected:"string",value:r.targetId}),(Array.isArray(
r.content)||t(d,{path:s+".content",expected:"Array<DshV3Block>",value:r.content}))&&r.content.map((c,l)=>(typeof c=="object"&&c!==null||t(d,{path:s+".content["+l+"]",expected:"DshV3Block",value:c}))&&
o(c,s+".content["+l+"]",d)||t(d,{path:s+".content["+l+"]",expected:"DshV3Block",value:c})).every(c=>c)||t(d,{path:s+".content",expected:"Array<DshV3Block>",value:r.content}),Object.keys(r).length===5||
d===!1||Object.keys(r).map(c=>{if(["id","senderId","senderName","targetId","content"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[
`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.type=="string"&&t(d,{path:s+".type",expected:"string & Rule19",value:r.type})||t(d,{path:s+".type",expected:"(string & Rule19)",value:r.type}),d===
!1||Object.keys(r).map(c=>(["type"].some(f=>c===f)||r[c]===void 0,!0)).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d==
"object"&&d!==null||t(!0,{path:c+"",expected:"Union8Part1",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union8Part1",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,
errors:e,data:r}}return{success:!0,data:r}})})()]},Union9:{key:"mode",tags:["one-shot","continuable"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>o.mode==="one-shot"&&o.version===0&&typeof o.childId=="st\
ring"&&typeof o.childCreatedAt=="number"&&Number.isInteger(o.childCreatedAt)&&o.childCreatedAt>=0&&o.childCreatedAt<=9007199254740991&&(o.label===void 0||typeof o.label=="string")&&k(o,We),x=(o,a,e=!0)=>[
o.mode==="one-shot"||u(e,{path:a+".mode",expected:'"one-shot"',value:o.mode}),o.version===0||u(e,{path:a+".version",expected:"0",value:o.version}),typeof o.childId=="string"||u(e,{path:a+".childId",expected:"\
string",value:o.childId}),typeof o.childCreatedAt=="number"&&(Number.isInteger(o.childCreatedAt)&&o.childCreatedAt>=0&&o.childCreatedAt<=9007199254740991||u(e,{path:a+".childCreatedAt",expected:"numbe\
r & Rule1",value:o.childCreatedAt}))||u(e,{path:a+".childCreatedAt",expected:"(number & Rule1)",value:o.childCreatedAt}),o.label===void 0||typeof o.label=="string"||u(e,{path:a+".label",expected:"(str\
ing | undefined)",value:o.label}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["mode","version","childId","childCreatedAt","label"].some(s=>t===s))return!0;let r=o[t];return r===void 0?
!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
9Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union9Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.mode==="continuable"&&o.version===0&&typeof o.childId=="string"&&typeof o.childCreatedAt=="number"&&Number.isInteger(o.childCreatedAt)&&o.childCreatedAt>=0&&o.childCreatedAt<=9007199254740991&&
typeof o.label=="string"&&Object.keys(o).length===5,x=(o,a,e=!0)=>[o.mode==="continuable"||u(e,{path:a+".mode",expected:'"continuable"',value:o.mode}),o.version===0||u(e,{path:a+".version",expected:"0",
value:o.version}),typeof o.childId=="string"||u(e,{path:a+".childId",expected:"string",value:o.childId}),typeof o.childCreatedAt=="number"&&(Number.isInteger(o.childCreatedAt)&&o.childCreatedAt>=0&&o.
childCreatedAt<=9007199254740991||u(e,{path:a+".childCreatedAt",expected:"number & Rule1",value:o.childCreatedAt}))||u(e,{path:a+".childCreatedAt",expected:"(number & Rule1)",value:o.childCreatedAt}),
typeof o.label=="string"||u(e,{path:a+".label",expected:"string",value:o.label}),Object.keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["mode","version","childId","childCreatedAt","label"].some(
s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property \
next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
9Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union9Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union10:{key:"type",tags:["text","reasoning","tool-call","image","file","tool-result"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>o.type==="text"&&typeof o.text=="string"&&Object.keys(o).length===2,x=(o,a,e=!0)=>[
o.type==="text"||u(e,{path:a+".type",expected:'"text"',value:o.type}),typeof o.text=="string"||u(e,{path:a+".text",expected:"string",value:o.text}),Object.keys(o).length===2||e===!1||Object.keys(o).map(
t=>{if(["type","text"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
10Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union10Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.type==="reasoning"&&typeof o.text=="string"&&Object.keys(o).length===2,x=(o,a,e=!0)=>[o.type==="reasoning"||u(e,{path:a+".type",expected:'"reasoning"',value:o.type}),typeof o.text==
"string"||u(e,{path:a+".text",expected:"string",value:o.text}),Object.keys(o).length===2||e===!1||Object.keys(o).map(t=>{if(["type","text"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,
{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
10Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union10Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.type==="tool-call"&&typeof o.id=="string"&&typeof o.name=="string"&&typeof o.arguments=="string"&&Object.keys(o).length===4,x=(o,a,e=!0)=>[o.type==="tool-call"||u(e,{path:a+".t\
ype",expected:'"tool-call"',value:o.type}),typeof o.id=="string"||u(e,{path:a+".id",expected:"string",value:o.id}),typeof o.name=="string"||u(e,{path:a+".name",expected:"string",value:o.name}),typeof o.
arguments=="string"||u(e,{path:a+".arguments",expected:"string",value:o.arguments}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["type","id","name","arguments"].some(s=>t===s))return!0;
let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
10Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union10Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(r,s=!0)=>r.type==="image"&&typeof r.attachment=="object"&&r.attachment!==null&&x(r.attachment,s)&&(r.offloaded===void 0||r.offloaded===!0)&&k(r,Fe),x=(r,s=!0)=>typeof r.attachmentId=="str\
ing"&&T(r.attachmentId,1)&&(r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp")&&typeof r.bytes=="number"&&Number.isInteger(r.bytes)&&r.bytes>=
0&&r.bytes<=9007199254740991&&typeof r.width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=
9007199254740991&&(r.name===void 0||typeof r.name=="string")&&(r.originalDimensions===void 0||typeof r.originalDimensions=="object"&&r.originalDimensions!==null&&j(r.originalDimensions,s))&&k(r,Ge),j=(r,s=!0)=>typeof r.
width=="number"&&Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991&&typeof r.height=="number"&&Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991&&Object.keys(r).length===
2,g=(r,s,d=!0)=>[r.type==="image"||t(d,{path:s+".type",expected:'"image"',value:r.type}),(typeof r.attachment=="object"&&r.attachment!==null||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}))&&
u(r.attachment,s+".attachment",d)||t(d,{path:s+".attachment",expected:"DshV0Image",value:r.attachment}),r.offloaded===void 0||r.offloaded===!0||t(d,{path:s+".offloaded",expected:"(true | undefined)",value:r.
offloaded}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["type","attachment","offloaded"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",
value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),u=(r,s,d=!0)=>[typeof r.attachmentId=="string"&&(T(r.attachmentId,1)||t(d,{path:s+".attachmentId",expected:"string & Rule4",value:r.attachmentId}))||t(d,{path:s+".attac\
hmentId",expected:"(string & Rule4)",value:r.attachmentId}),r.mediaType==="image/gif"||r.mediaType==="image/jpeg"||r.mediaType==="image/png"||r.mediaType==="image/webp"||t(d,{path:s+".mediaType",expected:'\
("image/gif" | "image/jpeg" | "image/png" | "image/webp")',value:r.mediaType}),typeof r.bytes=="number"&&(Number.isInteger(r.bytes)&&r.bytes>=0&&r.bytes<=9007199254740991||t(d,{path:s+".bytes",expected:"\
number & Rule1",value:r.bytes}))||t(d,{path:s+".bytes",expected:"(number & Rule1)",value:r.bytes}),typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+
".width",expected:"number & Rule6",value:r.width}))||t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||
t(d,{path:s+".height",expected:"number & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),r.name===void 0||typeof r.name=="string"||t(d,{path:s+".name",expected:"\
(string | undefined)",value:r.name}),r.originalDimensions===void 0||(typeof r.originalDimensions=="object"&&r.originalDimensions!==null||t(d,{path:s+".originalDimensions",expected:"(__type | undefined\
)",value:r.originalDimensions}))&&o(r.originalDimensions,s+".originalDimensions",d)||t(d,{path:s+".originalDimensions",expected:"(__type | undefined)",value:r.originalDimensions}),Object.keys(r).length===
5||d===!1||Object.keys(r).map(c=>{if(["attachmentId","mediaType","bytes","width","height","name","originalDimensions"].some(f=>c===f))return!0;let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"\
undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(c=>c)].every(c=>c),o=(r,s,d=!0)=>[typeof r.width=="number"&&(Number.isInteger(r.width)&&r.width>=1&&r.width<=9007199254740991||t(d,{path:s+".width",expected:"number & Rule6",value:r.width}))||
t(d,{path:s+".width",expected:"(number & Rule6)",value:r.width}),typeof r.height=="number"&&(Number.isInteger(r.height)&&r.height>=1&&r.height<=9007199254740991||t(d,{path:s+".height",expected:"number\
 & Rule6",value:r.height}))||t(d,{path:s+".height",expected:"(number & Rule6)",value:r.height}),Object.keys(r).length===2||d===!1||Object.keys(r).map(c=>{if(["width","height"].some(f=>c===f))return!0;
let l=r[c];return l===void 0?!0:t(d,{path:s+R(c),expected:"undefined",value:l,description:[`The property \`${c}\` is not defined in the object type.`,"","Please remove the property next time."].join(`\

`)})}).every(c=>c)].every(c=>c),a=(r,s=!0)=>typeof r=="object"&&r!==null&&b(r,!0),e,t;return A(r=>{if(a(r)===!1){e=[],t=q(e),((d,c,l=!0)=>(typeof d=="object"&&d!==null||t(!0,{path:c+"",expected:"Union\
10Part3",value:d}))&&g(d,c+"",!0)||t(!0,{path:c+"",expected:"Union10Part3",value:d}))(r,"$input",!0);let s=e.length===0;return s?{success:s,data:r}:{success:s,errors:e,data:r}}return{success:!0,data:r}})})(),
(()=>{let b=(e,t=!0)=>e.type==="file"&&typeof e.attachment=="object"&&e.attachment!==null&&x(e.attachment,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.attachmentId=="string"&&typeof e.name=="str\
ing"&&typeof e.bytes=="number"&&Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991&&Object.keys(e).length===3,j=(e,t,r=!0)=>[e.type==="file"||a(r,{path:t+".type",expected:'"file"',value:e.
type}),(typeof e.attachment=="object"&&e.attachment!==null||a(r,{path:t+".attachment",expected:"__type",value:e.attachment}))&&g(e.attachment,t+".attachment",r)||a(r,{path:t+".attachment",expected:"__\
type",value:e.attachment}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["type","attachment"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefin\
ed",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.attachmentId=="string"||a(r,{path:t+".attachmentId",expected:"string",value:e.attachmentId}),typeof e.name=="string"||a(r,{path:t+".name",expected:"\
string",value:e.name}),typeof e.bytes=="number"&&(Number.isInteger(e.bytes)&&e.bytes>=0&&e.bytes<=9007199254740991||a(r,{path:t+".bytes",expected:"number & Rule1",value:e.bytes}))||a(r,{path:t+".bytes",
expected:"(number & Rule1)",value:e.bytes}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["attachmentId","name","bytes"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
10Part4",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union10Part4",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.type==="tool-result"&&typeof e.toolCallId=="string"&&Array.isArray(e.content)&&e.content.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&(e.isError===void 0||typeof e.isError==
"boolean")&&k(e,G),x=(e,t=!0)=>typeof e.type=="string"&&!1,j=(e,t,r=!0)=>[e.type==="tool-result"||a(r,{path:t+".type",expected:'"tool-result"',value:e.type}),typeof e.toolCallId=="string"||a(r,{path:t+
".toolCallId",expected:"string",value:e.toolCallId}),(Array.isArray(e.content)||a(r,{path:t+".content",expected:"Array<DshV3Block>",value:e.content}))&&e.content.map((s,d)=>(typeof s=="object"&&s!==null||
a(r,{path:t+".content["+d+"]",expected:"DshV3Block",value:s}))&&g(s,t+".content["+d+"]",r)||a(r,{path:t+".content["+d+"]",expected:"DshV3Block",value:s})).every(s=>s)||a(r,{path:t+".content",expected:"\
Array<DshV3Block>",value:e.content}),e.isError===void 0||typeof e.isError=="boolean"||a(r,{path:t+".isError",expected:"(boolean | undefined)",value:e.isError}),Object.keys(e).length===3||r===!1||Object.
keys(e).map(s=>{if(["type","toolCallId","content","isError"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is\
 not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.type=="string"&&a(r,{path:t+".type",expected:"string & Rule19",value:e.type})||a(r,{path:t+".type",expected:"(string & Rule19)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union10Part5",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union10Part5",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},Union11:{key:"kind",tags:["user","model","tool","plugin","agent-instructions","skill-catalog","skill-invocation","goal","coordinator","suba\
gent-report","agent-message","subagent-settled","team-message","session-reference","webhook"],exclusive:!1,arms:[(()=>{let b=(o,a=!0)=>o.kind==="user"&&(o.rpcId===void 0||typeof o.rpcId=="string")&&(o.
clientTimeZone===void 0||typeof o.clientTimeZone=="string")&&k(o,Le),x=(o,a,e=!0)=>[o.kind==="user"||u(e,{path:a+".kind",expected:'"user"',value:o.kind}),o.rpcId===void 0||typeof o.rpcId=="string"||u(
e,{path:a+".rpcId",expected:"(string | undefined)",value:o.rpcId}),o.clientTimeZone===void 0||typeof o.clientTimeZone=="string"||u(e,{path:a+".clientTimeZone",expected:"(string | undefined)",value:o.clientTimeZone}),
Object.keys(o).length===1||e===!1||Object.keys(o).map(t=>{if(["kind","rpcId","clientTimeZone"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="model"&&typeof e.provider=="string"&&T(e.provider,1)&&typeof e.model=="string"&&T(e.model,1)&&(e.replayState===null||e.replayState===void 0||typeof e.replayState=="stri\
ng"||typeof e.replayState=="number"||typeof e.replayState=="boolean"||Array.isArray(e.replayState)||typeof e.replayState=="object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&x(e.replayState,
t))&&k(e,W),x=(e,t=!0)=>!0,j=(e,t,r=!0)=>[e.kind==="model"||a(r,{path:t+".kind",expected:'"model"',value:e.kind}),typeof e.provider=="string"&&(T(e.provider,1)||a(r,{path:t+".provider",expected:"strin\
g & Rule4",value:e.provider}))||a(r,{path:t+".provider",expected:"(string & Rule4)",value:e.provider}),typeof e.model=="string"&&(T(e.model,1)||a(r,{path:t+".model",expected:"string & Rule4",value:e.model}))||
a(r,{path:t+".model",expected:"(string & Rule4)",value:e.model}),e.replayState===null||e.replayState===void 0||typeof e.replayState=="string"||typeof e.replayState=="number"||typeof e.replayState=="bo\
olean"||Array.isArray(e.replayState)||typeof e.replayState=="object"&&e.replayState!==null&&Array.isArray(e.replayState)===!1&&g(e.replayState,t+".replayState",r)||a(r,{path:t+".replayState",expected:"\
(Array<unknown> | __type | boolean | null | number | string | undefined)",value:e.replayState})||a(r,{path:t+".replayState",expected:"(Array<unknown> | __type | boolean | null | number | string | unde\
fined)",value:e.replayState}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["kind","provider","model","replayState"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+
R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[r===!1||Object.keys(e).map(s=>(e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){
o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union11Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part1",value:r}))(e,"$input",!0);let t=o.length===
0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(o,a=!0)=>o.kind==="tool"&&typeof o.callId=="string"&&T(o.callId,1)&&Object.keys(o).length===2,x=(o,a,e=!0)=>[
o.kind==="tool"||u(e,{path:a+".kind",expected:'"tool"',value:o.kind}),typeof o.callId=="string"&&(T(o.callId,1)||u(e,{path:a+".callId",expected:"string & Rule4",value:o.callId}))||u(e,{path:a+".callId",
expected:"(string & Rule4)",value:o.callId}),Object.keys(o).length===2||e===!1||Object.keys(o).map(t=>{if(["kind","callId"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="plugin"&&typeof o.plugin=="string"&&!D.has(o.plugin)&&(o.form===void 0||o.form==="catalog"||o.form==="instructions"||o.form==="recall"||o.form==="relay")&&k(o,Ke),x=(o,a,e=!0)=>[
o.kind==="plugin"||u(e,{path:a+".kind",expected:'"plugin"',value:o.kind}),typeof o.plugin=="string"&&(!D.has(o.plugin)||u(e,{path:a+".plugin",expected:"string & Rule25",value:o.plugin}))||u(e,{path:a+
".plugin",expected:"(string & Rule25)",value:o.plugin}),o.form===void 0||o.form==="catalog"||o.form==="instructions"||o.form==="recall"||o.form==="relay"||u(e,{path:a+".form",expected:'("catalog" | "i\
nstructions" | "recall" | "relay" | undefined)',value:o.form}),Object.keys(o).length===2||e===!1||Object.keys(o).map(t=>{if(["kind","plugin","form"].some(s=>t===s))return!0;let r=o[t];return r===void 0?
!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part3",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part3",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="plugin"&&typeof o.plugin=="string"&&!D.has(o.plugin)&&o.form==="notice"&&typeof o.summary=="string"&&Object.keys(o).length===4,x=(o,a,e=!0)=>[o.kind==="plugin"||u(e,{path:a+
".kind",expected:'"plugin"',value:o.kind}),typeof o.plugin=="string"&&(!D.has(o.plugin)||u(e,{path:a+".plugin",expected:"string & Rule25",value:o.plugin}))||u(e,{path:a+".plugin",expected:"(string & R\
ule25)",value:o.plugin}),o.form==="notice"||u(e,{path:a+".form",expected:'"notice"',value:o.form}),typeof o.summary=="string"||u(e,{path:a+".summary",expected:"string",value:o.summary}),Object.keys(o).
length===4||e===!1||Object.keys(o).map(t=>{if(["kind","plugin","form","summary"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The\
 property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part4",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part4",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="plugin"&&typeof e.plugin=="string"&&!D.has(e.plugin)&&e.form==="snapshot"&&Array.isArray(e.sections)&&e.sections.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&Object.
keys(e).length===4,x=(e,t=!0)=>typeof e.name=="string"&&typeof e.text=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="plugin"||a(r,{path:t+".kind",expected:'"plugin"',value:e.kind}),typeof e.
plugin=="string"&&(!D.has(e.plugin)||a(r,{path:t+".plugin",expected:"string & Rule25",value:e.plugin}))||a(r,{path:t+".plugin",expected:"(string & Rule25)",value:e.plugin}),e.form==="snapshot"||a(r,{path:t+
".form",expected:'"snapshot"',value:e.form}),(Array.isArray(e.sections)||a(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}))&&e.sections.map((s,d)=>(typeof s=="object"&&s!==null||a(r,
{path:t+".sections["+d+"]",expected:"__type",value:s}))&&g(s,t+".sections["+d+"]",r)||a(r,{path:t+".sections["+d+"]",expected:"__type",value:s})).every(s=>s)||a(r,{path:t+".sections",expected:"DshV0Se\
ctions",value:e.sections}),Object.keys(e).length===4||r===!1||Object.keys(e).map(s=>{if(["kind","plugin","form","sections"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"\
undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.name=="string"||a(r,{path:t+".name",expected:"string",value:e.name}),typeof e.text=="string"||a(r,{path:t+".text",expected:"string",value:e.text}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","text"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
11Part5",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part5",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="plugin"&&o.plugin==="compact"&&typeof o.compactionId=="string"&&(o.sourceCommandId===void 0||typeof o.sourceCommandId=="string")&&(o.form===void 0||o.form==="catalog"||
o.form==="instructions"||o.form==="recall"||o.form==="relay")&&k(o,Ze),x=(o,a,e=!0)=>[o.kind==="plugin"||u(e,{path:a+".kind",expected:'"plugin"',value:o.kind}),o.plugin==="compact"||u(e,{path:a+".plug\
in",expected:'"compact"',value:o.plugin}),typeof o.compactionId=="string"||u(e,{path:a+".compactionId",expected:"string",value:o.compactionId}),o.sourceCommandId===void 0||typeof o.sourceCommandId=="s\
tring"||u(e,{path:a+".sourceCommandId",expected:"(string | undefined)",value:o.sourceCommandId}),o.form===void 0||o.form==="catalog"||o.form==="instructions"||o.form==="recall"||o.form==="relay"||u(e,
{path:a+".form",expected:'("catalog" | "instructions" | "recall" | "relay" | undefined)',value:o.form}),Object.keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["kind","plugin","compactionId","so\
urceCommandId","form"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"",
"Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part6",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part6",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="plugin"&&o.plugin==="compact"&&typeof o.compactionId=="string"&&(o.sourceCommandId===void 0||typeof o.sourceCommandId=="string")&&o.form==="notice"&&typeof o.summary=="\
string"&&k(o,He),x=(o,a,e=!0)=>[o.kind==="plugin"||u(e,{path:a+".kind",expected:'"plugin"',value:o.kind}),o.plugin==="compact"||u(e,{path:a+".plugin",expected:'"compact"',value:o.plugin}),typeof o.compactionId==
"string"||u(e,{path:a+".compactionId",expected:"string",value:o.compactionId}),o.sourceCommandId===void 0||typeof o.sourceCommandId=="string"||u(e,{path:a+".sourceCommandId",expected:"(string | undefi\
ned)",value:o.sourceCommandId}),o.form==="notice"||u(e,{path:a+".form",expected:'"notice"',value:o.form}),typeof o.summary=="string"||u(e,{path:a+".summary",expected:"string",value:o.summary}),Object.
keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["kind","plugin","compactionId","sourceCommandId","form","summary"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part7",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part7",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="plugin"&&e.plugin==="compact"&&typeof e.compactionId=="string"&&(e.sourceCommandId===void 0||typeof e.sourceCommandId=="string")&&e.form==="snapshot"&&Array.isArray(e.sections)&&
e.sections.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&k(e,Je),x=(e,t=!0)=>typeof e.name=="string"&&typeof e.text=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="plugin"||a(r,{path:t+
".kind",expected:'"plugin"',value:e.kind}),e.plugin==="compact"||a(r,{path:t+".plugin",expected:'"compact"',value:e.plugin}),typeof e.compactionId=="string"||a(r,{path:t+".compactionId",expected:"stri\
ng",value:e.compactionId}),e.sourceCommandId===void 0||typeof e.sourceCommandId=="string"||a(r,{path:t+".sourceCommandId",expected:"(string | undefined)",value:e.sourceCommandId}),e.form==="snapshot"||
a(r,{path:t+".form",expected:'"snapshot"',value:e.form}),(Array.isArray(e.sections)||a(r,{path:t+".sections",expected:"DshV0Sections",value:e.sections}))&&e.sections.map((s,d)=>(typeof s=="object"&&s!==
null||a(r,{path:t+".sections["+d+"]",expected:"__type",value:s}))&&g(s,t+".sections["+d+"]",r)||a(r,{path:t+".sections["+d+"]",expected:"__type",value:s})).every(s=>s)||a(r,{path:t+".sections",expected:"\
DshV0Sections",value:e.sections}),Object.keys(e).length===5||r===!1||Object.keys(e).map(s=>{if(["kind","plugin","compactionId","sourceCommandId","form","sections"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.name=="string"||a(r,{path:t+".name",expected:"string",value:e.name}),typeof e.text=="string"||a(r,{path:t+".text",expected:"string",value:e.text}),
Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","text"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
11Part8",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part8",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="agent-instructions"&&e.form==="instructions"&&Array.isArray(e.changes)&&e.changes.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&(e.baseline===void 0||e.baseline===
!0)&&(e.baselineIdentity===void 0||typeof e.baselineIdentity=="string")&&k(e,ze),x=(e,t=!0)=>(e.action==="remove"||e.action==="replace"||e.action==="set")&&typeof e.scope=="string"&&typeof e.path=="st\
ring"&&(e.digest===void 0||typeof e.digest=="string")&&k(e,Qe),j=(e,t,r=!0)=>[e.kind==="agent-instructions"||a(r,{path:t+".kind",expected:'"agent-instructions"',value:e.kind}),e.form==="instructions"||
a(r,{path:t+".form",expected:'"instructions"',value:e.form}),(Array.isArray(e.changes)||a(r,{path:t+".changes",expected:"Array<__type>",value:e.changes}))&&e.changes.map((s,d)=>(typeof s=="object"&&s!==
null||a(r,{path:t+".changes["+d+"]",expected:"__type",value:s}))&&g(s,t+".changes["+d+"]",r)||a(r,{path:t+".changes["+d+"]",expected:"__type",value:s})).every(s=>s)||a(r,{path:t+".changes",expected:"A\
rray<__type>",value:e.changes}),e.baseline===void 0||e.baseline===!0||a(r,{path:t+".baseline",expected:"(true | undefined)",value:e.baseline}),e.baselineIdentity===void 0||typeof e.baselineIdentity=="\
string"||a(r,{path:t+".baselineIdentity",expected:"(string | undefined)",value:e.baselineIdentity}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["kind","form","changes","baseline","ba\
selineIdentity"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Pleas\
e remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[e.action==="remove"||e.action==="replace"||e.action==="set"||a(r,{path:t+".action",expected:'("remove" | "replace" | "set")',value:e.action}),typeof e.scope==
"string"||a(r,{path:t+".scope",expected:"string",value:e.scope}),typeof e.path=="string"||a(r,{path:t+".path",expected:"string",value:e.path}),e.digest===void 0||typeof e.digest=="string"||a(r,{path:t+
".digest",expected:"(string | undefined)",value:e.digest}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["action","scope","path","digest"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
11Part9",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part9",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="skill-catalog"&&e.form==="catalog"&&Array.isArray(e.entries)&&e.entries.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&(e.update===void 0||e.update===!0)&&k(e,Xe),
x=(e,t=!0)=>typeof e.name=="string"&&typeof e.description=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.kind==="skill-catalog"||a(r,{path:t+".kind",expected:'"skill-catalog"',value:e.kind}),e.
form==="catalog"||a(r,{path:t+".form",expected:'"catalog"',value:e.form}),(Array.isArray(e.entries)||a(r,{path:t+".entries",expected:"Array<__type>",value:e.entries}))&&e.entries.map((s,d)=>(typeof s==
"object"&&s!==null||a(r,{path:t+".entries["+d+"]",expected:"__type",value:s}))&&g(s,t+".entries["+d+"]",r)||a(r,{path:t+".entries["+d+"]",expected:"__type",value:s})).every(s=>s)||a(r,{path:t+".entrie\
s",expected:"Array<__type>",value:e.entries}),e.update===void 0||e.update===!0||a(r,{path:t+".update",expected:"(true | undefined)",value:e.update}),Object.keys(e).length===3||r===!1||Object.keys(e).map(
s=>{if(["kind","form","entries","update"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the\
 object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.name=="string"||a(r,{path:t+".name",expected:"string",value:e.name}),typeof e.description=="string"||a(r,{path:t+".description",expected:"string",
value:e.description}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["name","description"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",
value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
11Part10",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part10",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="skill-invocation"&&o.form==="instructions"&&typeof o.name=="string"&&Object.keys(o).length===3,x=(o,a,e=!0)=>[o.kind==="skill-invocation"||u(e,{path:a+".kind",expected:'\
"skill-invocation"',value:o.kind}),o.form==="instructions"||u(e,{path:a+".form",expected:'"instructions"',value:o.form}),typeof o.name=="string"||u(e,{path:a+".name",expected:"string",value:o.name}),Object.
keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["kind","form","name"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The pro\
perty \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part11",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part11",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="goal"&&typeof o.goalId=="string"&&typeof o.revision=="number"&&Number.isInteger(o.revision)&&o.revision>=1&&o.revision<=9007199254740991&&typeof o.round=="number"&&Number.
isInteger(o.round)&&o.round>=1&&o.round<=9007199254740991&&Object.keys(o).length===4,x=(o,a,e=!0)=>[o.kind==="goal"||u(e,{path:a+".kind",expected:'"goal"',value:o.kind}),typeof o.goalId=="string"||u(e,
{path:a+".goalId",expected:"string",value:o.goalId}),typeof o.revision=="number"&&(Number.isInteger(o.revision)&&o.revision>=1&&o.revision<=9007199254740991||u(e,{path:a+".revision",expected:"number &\
 Rule6",value:o.revision}))||u(e,{path:a+".revision",expected:"(number & Rule6)",value:o.revision}),typeof o.round=="number"&&(Number.isInteger(o.round)&&o.round>=1&&o.round<=9007199254740991||u(e,{path:a+
".round",expected:"number & Rule6",value:o.round}))||u(e,{path:a+".round",expected:"(number & Rule6)",value:o.round}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["kind","goalId","rev\
ision","round"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please\
 remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part12",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part12",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>(o.kind==="agent-message"||o.kind==="coordinator"||o.kind==="subagent-report")&&o.form==="relay"&&typeof o.senderSessionId=="string"&&Object.keys(o).length===3,x=(o,a,e=!0)=>[o.kind===
"agent-message"||o.kind==="coordinator"||o.kind==="subagent-report"||u(e,{path:a+".kind",expected:'("agent-message" | "coordinator" | "subagent-report")',value:o.kind}),o.form==="relay"||u(e,{path:a+"\
.form",expected:'"relay"',value:o.form}),typeof o.senderSessionId=="string"||u(e,{path:a+".senderSessionId",expected:"string",value:o.senderSessionId}),Object.keys(o).length===3||e===!1||Object.keys(o).
map(t=>{if(["kind","form","senderSessionId"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in \
the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part13",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part13",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="subagent-settled"&&o.form==="notice"&&typeof o.summary=="string"&&typeof o.senderSessionId=="string"&&Object.keys(o).length===4,x=(o,a,e=!0)=>[o.kind==="subagent-settle\
d"||u(e,{path:a+".kind",expected:'"subagent-settled"',value:o.kind}),o.form==="notice"||u(e,{path:a+".form",expected:'"notice"',value:o.form}),typeof o.summary=="string"||u(e,{path:a+".summary",expected:"\
string",value:o.summary}),typeof o.senderSessionId=="string"||u(e,{path:a+".senderSessionId",expected:"string",value:o.senderSessionId}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["\
kind","form","summary","senderSessionId"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the\
 object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part14",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part14",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="team-message"&&typeof o.teamId=="string"&&typeof o.messageId=="string"&&typeof o.senderId=="string"&&typeof o.senderName=="string"&&Object.keys(o).length===5,x=(o,a,e=!0)=>[
o.kind==="team-message"||u(e,{path:a+".kind",expected:'"team-message"',value:o.kind}),typeof o.teamId=="string"||u(e,{path:a+".teamId",expected:"string",value:o.teamId}),typeof o.messageId=="string"||
u(e,{path:a+".messageId",expected:"string",value:o.messageId}),typeof o.senderId=="string"||u(e,{path:a+".senderId",expected:"string",value:o.senderId}),typeof o.senderName=="string"||u(e,{path:a+".se\
nderName",expected:"string",value:o.senderName}),Object.keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["kind","teamId","messageId","senderId","senderName"].some(s=>t===s))return!0;let r=o[t];return r===
void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part15",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part15",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="session-reference"&&e.form==="recall"&&e.version===1&&Array.isArray(e.references)&&e.references.every((r,s)=>typeof r=="object"&&r!==null&&x(r,t))&&Object.keys(e).length===
4,x=(e,t=!0)=>typeof e.sessionId=="string"&&typeof e.label=="string"&&(e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&Number.isInteger(e.capturedThroughSeq)&&e.capturedThroughSeq>=
0&&e.capturedThroughSeq<=9007199254740991)&&(e.capturedFormatVersion===void 0||typeof e.capturedFormatVersion=="number"&&Number.isInteger(e.capturedFormatVersion)&&e.capturedFormatVersion>=0&&e.capturedFormatVersion<=
9007199254740991)&&typeof e.compacted=="boolean"&&typeof e.originalMessages=="number"&&Number.isInteger(e.originalMessages)&&e.originalMessages>=0&&e.originalMessages<=9007199254740991&&typeof e.retainedMessages==
"number"&&Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991&&typeof e.omittedMessages=="number"&&Number.isInteger(e.omittedMessages)&&e.omittedMessages>=
0&&e.omittedMessages<=9007199254740991&&typeof e.omittedBytes=="number"&&Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991&&typeof e.truncated=="boolean"&&typeof e.
inputIndex=="number"&&Number.isInteger(e.inputIndex)&&e.inputIndex>=0&&e.inputIndex<=9007199254740991&&k(e,Ye),j=(e,t,r=!0)=>[e.kind==="session-reference"||a(r,{path:t+".kind",expected:'"session-refer\
ence"',value:e.kind}),e.form==="recall"||a(r,{path:t+".form",expected:'"recall"',value:e.form}),e.version===1||a(r,{path:t+".version",expected:"1",value:e.version}),(Array.isArray(e.references)||a(r,{
path:t+".references",expected:"Array<__type>",value:e.references}))&&e.references.map((s,d)=>(typeof s=="object"&&s!==null||a(r,{path:t+".references["+d+"]",expected:"__type",value:s}))&&g(s,t+".refer\
ences["+d+"]",r)||a(r,{path:t+".references["+d+"]",expected:"__type",value:s})).every(s=>s)||a(r,{path:t+".references",expected:"Array<__type>",value:e.references}),Object.keys(e).length===4||r===!1||
Object.keys(e).map(s=>{if(["kind","form","version","references"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.sessionId=="string"||a(r,{path:t+".sessionId",expected:"string",value:e.sessionId}),typeof e.label=="string"||a(r,{path:t+".label",expected:"str\
ing",value:e.label}),e.capturedThroughSeq===null||typeof e.capturedThroughSeq=="number"&&(Number.isInteger(e.capturedThroughSeq)&&e.capturedThroughSeq>=0&&e.capturedThroughSeq<=9007199254740991||a(r,{
path:t+".capturedThroughSeq",expected:"number & Rule1",value:e.capturedThroughSeq}))||a(r,{path:t+".capturedThroughSeq",expected:"((number & Rule1) | null)",value:e.capturedThroughSeq}),e.capturedFormatVersion===
void 0||typeof e.capturedFormatVersion=="number"&&(Number.isInteger(e.capturedFormatVersion)&&e.capturedFormatVersion>=0&&e.capturedFormatVersion<=9007199254740991||a(r,{path:t+".capturedFormatVersion",
expected:"number & Rule1",value:e.capturedFormatVersion}))||a(r,{path:t+".capturedFormatVersion",expected:"((number & Rule1) | undefined)",value:e.capturedFormatVersion}),typeof e.compacted=="boolean"||
a(r,{path:t+".compacted",expected:"boolean",value:e.compacted}),typeof e.originalMessages=="number"&&(Number.isInteger(e.originalMessages)&&e.originalMessages>=0&&e.originalMessages<=9007199254740991||
a(r,{path:t+".originalMessages",expected:"number & Rule1",value:e.originalMessages}))||a(r,{path:t+".originalMessages",expected:"(number & Rule1)",value:e.originalMessages}),typeof e.retainedMessages==
"number"&&(Number.isInteger(e.retainedMessages)&&e.retainedMessages>=0&&e.retainedMessages<=9007199254740991||a(r,{path:t+".retainedMessages",expected:"number & Rule1",value:e.retainedMessages}))||a(r,
{path:t+".retainedMessages",expected:"(number & Rule1)",value:e.retainedMessages}),typeof e.omittedMessages=="number"&&(Number.isInteger(e.omittedMessages)&&e.omittedMessages>=0&&e.omittedMessages<=9007199254740991||
a(r,{path:t+".omittedMessages",expected:"number & Rule1",value:e.omittedMessages}))||a(r,{path:t+".omittedMessages",expected:"(number & Rule1)",value:e.omittedMessages}),typeof e.omittedBytes=="number"&&
(Number.isInteger(e.omittedBytes)&&e.omittedBytes>=0&&e.omittedBytes<=9007199254740991||a(r,{path:t+".omittedBytes",expected:"number & Rule1",value:e.omittedBytes}))||a(r,{path:t+".omittedBytes",expected:"\
(number & Rule1)",value:e.omittedBytes}),typeof e.truncated=="boolean"||a(r,{path:t+".truncated",expected:"boolean",value:e.truncated}),typeof e.inputIndex=="number"&&(Number.isInteger(e.inputIndex)&&
e.inputIndex>=0&&e.inputIndex<=9007199254740991||a(r,{path:t+".inputIndex",expected:"number & Rule1",value:e.inputIndex}))||a(r,{path:t+".inputIndex",expected:"(number & Rule1)",value:e.inputIndex}),Object.
keys(e).length===10||r===!1||Object.keys(e).map(s=>{if(["sessionId","label","capturedThroughSeq","capturedFormatVersion","compacted","originalMessages","retainedMessages","omittedMessages","omittedByt\
es","truncated","inputIndex"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type\
.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
11Part16",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union11Part16",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="webhook"&&o.form==="notice"&&typeof o.summary=="string"&&typeof o.provider=="string"&&typeof o.source=="string"&&typeof o.deliveryId=="string"&&typeof o.ruleId=="string"&&
Object.keys(o).length===7,x=(o,a,e=!0)=>[o.kind==="webhook"||u(e,{path:a+".kind",expected:'"webhook"',value:o.kind}),o.form==="notice"||u(e,{path:a+".form",expected:'"notice"',value:o.form}),typeof o.
summary=="string"||u(e,{path:a+".summary",expected:"string",value:o.summary}),typeof o.provider=="string"||u(e,{path:a+".provider",expected:"string",value:o.provider}),typeof o.source=="string"||u(e,{
path:a+".source",expected:"string",value:o.source}),typeof o.deliveryId=="string"||u(e,{path:a+".deliveryId",expected:"string",value:o.deliveryId}),typeof o.ruleId=="string"||u(e,{path:a+".ruleId",expected:"\
string",value:o.ruleId}),Object.keys(o).length===7||e===!1||Object.keys(o).map(t=>{if(["kind","form","summary","provider","source","deliveryId","ruleId"].some(s=>t===s))return!0;let r=o[t];return r===
void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
11Part17",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union11Part17",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union12:{key:"type",tags:["chunk","text-chunks","reasoning-chunks","tool-call-chunks"],exclusive:!0,arms:[(()=>{let b=(e,t=!0)=>e.type==="chunk"&&typeof e.time=="number"&&Number.isInteger(e.time)&&e.time>=
-9007199254740991&&e.time<=9007199254740991&&typeof e.chunk=="object"&&e.chunk!==null&&x(e.chunk,t)&&Object.keys(e).length===3,x=(e,t=!0)=>typeof e.type=="string"&&!1,j=(e,t,r=!0)=>[e.type==="chunk"||
a(r,{path:t+".type",expected:'"chunk"',value:e.type}),typeof e.time=="number"&&(Number.isInteger(e.time)&&e.time>=-9007199254740991&&e.time<=9007199254740991||a(r,{path:t+".time",expected:"number & Ru\
le2",value:e.time}))||a(r,{path:t+".time",expected:"(number & Rule2)",value:e.time}),(typeof e.chunk=="object"&&e.chunk!==null||a(r,{path:t+".chunk",expected:"DshV3Chunk",value:e.chunk}))&&g(e.chunk,t+
".chunk",r)||a(r,{path:t+".chunk",expected:"DshV3Chunk",value:e.chunk}),Object.keys(e).length===3||r===!1||Object.keys(e).map(s=>{if(["type","time","chunk"].some(c=>s===c))return!0;let d=e[s];return d===
void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.type=="string"&&a(r,{path:t+".type",expected:"string & Rule30",value:e.type})||a(r,{path:t+".type",expected:"(string & Rule30)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union12Part0",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union12Part0",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(o,a=!0)=>(o.type==="reasoning-chunks"||o.type==="text-chunks")&&typeof o.time0=="number"&&Number.isInteger(o.time0)&&o.time0>=-9007199254740991&&
o.time0<=9007199254740991&&typeof o.index=="number"&&Number.isInteger(o.index)&&o.index>=0&&o.index<=9007199254740991&&Array.isArray(o.dt)&&o.dt.every((e,t)=>typeof e=="number"&&Number.isInteger(e)&&e>=
-9007199254740991&&e<=9007199254740991)&&Array.isArray(o.texts)&&o.texts.length>=1&&o.texts.every((e,t)=>typeof e=="string")&&Object.keys(o).length===5,x=(o,a,e=!0)=>[o.type==="reasoning-chunks"||o.type===
"text-chunks"||u(e,{path:a+".type",expected:'("reasoning-chunks" | "text-chunks")',value:o.type}),typeof o.time0=="number"&&(Number.isInteger(o.time0)&&o.time0>=-9007199254740991&&o.time0<=9007199254740991||
u(e,{path:a+".time0",expected:"number & Rule2",value:o.time0}))||u(e,{path:a+".time0",expected:"(number & Rule2)",value:o.time0}),typeof o.index=="number"&&(Number.isInteger(o.index)&&o.index>=0&&o.index<=
9007199254740991||u(e,{path:a+".index",expected:"number & Rule1",value:o.index}))||u(e,{path:a+".index",expected:"(number & Rule1)",value:o.index}),(Array.isArray(o.dt)||u(e,{path:a+".dt",expected:"Ar\
ray<number & Rule2>",value:o.dt}))&&o.dt.map((t,r)=>typeof t=="number"&&(Number.isInteger(t)&&t>=-9007199254740991&&t<=9007199254740991||u(e,{path:a+".dt["+r+"]",expected:"number & Rule2",value:t}))||
u(e,{path:a+".dt["+r+"]",expected:"(number & Rule2)",value:t})).every(t=>t)||u(e,{path:a+".dt",expected:"Array<number & Rule2>",value:o.dt}),(Array.isArray(o.texts)||u(e,{path:a+".texts",expected:"(Ar\
ray<string> & Rule3)",value:o.texts}))&&(o.texts.length>=1||u(e,{path:a+".texts",expected:"Array<> & Rule3",value:o.texts}))&&o.texts.map((t,r)=>typeof t=="string"||u(e,{path:a+".texts["+r+"]",expected:"\
string",value:t})).every(t=>t)||u(e,{path:a+".texts",expected:"(Array<string> & Rule3)",value:o.texts}),Object.keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["type","time0","index","dt","texts"].
some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
12Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union12Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.type==="tool-call-chunks"&&typeof o.time0=="number"&&Number.isInteger(o.time0)&&o.time0>=-9007199254740991&&o.time0<=9007199254740991&&typeof o.index=="number"&&Number.isInteger(
o.index)&&o.index>=0&&o.index<=9007199254740991&&typeof o.id=="string"&&(o.name===void 0||typeof o.name=="string")&&Array.isArray(o.dt)&&o.dt.every((e,t)=>typeof e=="number"&&Number.isInteger(e)&&e>=-9007199254740991&&
e<=9007199254740991)&&Array.isArray(o.args)&&o.args.length>=1&&o.args.every((e,t)=>typeof e=="string")&&k(o,pe),x=(o,a,e=!0)=>[o.type==="tool-call-chunks"||u(e,{path:a+".type",expected:'"tool-call-chu\
nks"',value:o.type}),typeof o.time0=="number"&&(Number.isInteger(o.time0)&&o.time0>=-9007199254740991&&o.time0<=9007199254740991||u(e,{path:a+".time0",expected:"number & Rule2",value:o.time0}))||u(e,{
path:a+".time0",expected:"(number & Rule2)",value:o.time0}),typeof o.index=="number"&&(Number.isInteger(o.index)&&o.index>=0&&o.index<=9007199254740991||u(e,{path:a+".index",expected:"number & Rule1",
value:o.index}))||u(e,{path:a+".index",expected:"(number & Rule1)",value:o.index}),typeof o.id=="string"||u(e,{path:a+".id",expected:"string",value:o.id}),o.name===void 0||typeof o.name=="string"||u(e,
{path:a+".name",expected:"(string | undefined)",value:o.name}),(Array.isArray(o.dt)||u(e,{path:a+".dt",expected:"Array<number & Rule2>",value:o.dt}))&&o.dt.map((t,r)=>typeof t=="number"&&(Number.isInteger(
t)&&t>=-9007199254740991&&t<=9007199254740991||u(e,{path:a+".dt["+r+"]",expected:"number & Rule2",value:t}))||u(e,{path:a+".dt["+r+"]",expected:"(number & Rule2)",value:t})).every(t=>t)||u(e,{path:a+"\
.dt",expected:"Array<number & Rule2>",value:o.dt}),(Array.isArray(o.args)||u(e,{path:a+".args",expected:"(Array<string> & Rule3)",value:o.args}))&&(o.args.length>=1||u(e,{path:a+".args",expected:"Arra\
y<> & Rule3",value:o.args}))&&o.args.map((t,r)=>typeof t=="string"||u(e,{path:a+".args["+r+"]",expected:"string",value:t})).every(t=>t)||u(e,{path:a+".args",expected:"(Array<string> & Rule3)",value:o.
args}),Object.keys(o).length===6||e===!1||Object.keys(o).map(t=>{if(["type","time0","index","id","name","dt","args"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"\
undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
12Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union12Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union13:{key:"kind",tags:["completed","blocked","max-tokens","interrupted","error","aborted"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>(o.kind==="blocked"||o.kind==="completed"||o.kind==="interrupted"||
o.kind==="max-tokens")&&Object.keys(o).length===1,x=(o,a,e=!0)=>[o.kind==="blocked"||o.kind==="completed"||o.kind==="interrupted"||o.kind==="max-tokens"||u(e,{path:a+".kind",expected:'("blocked" | "co\
mpleted" | "interrupted" | "max-tokens")',value:o.kind}),Object.keys(o).length===1||e===!1||Object.keys(o).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),
expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
13Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union13Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="error"&&typeof e.error=="object"&&e.error!==null&&x(e.error,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.message=="string"&&T(e.message,1)&&typeof e.code=="string"&&
T(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&Number.
isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&k(e,U),j=(e,t,r=!0)=>[e.kind==="error"||a(r,{path:t+".kind",expected:'"error"',value:e.kind}),(typeof e.error=="object"&&e.error!==null||a(r,{path:t+
".error",expected:"DshV3Failure",value:e.error}))&&g(e.error,t+".error",r)||a(r,{path:t+".error",expected:"DshV3Failure",value:e.error}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["\
kind","error"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please \
remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.message=="string"&&(T(e.message,1)||a(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||a(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(T(e.code,1)||a(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||a(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||a(r,{path:t+".status",expected:"number & Rule26",value:e.status}))||a(r,{path:t+".status",expected:"((numb\
er & Rule26) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||a(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule27",value:e.providerRetryAfterMs}))||a(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule27) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||a(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991||a(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||a(r,{path:t+".offloadImages",expected:"((number & Rule1) | undef\
ined)",value:e.offloadImages}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
13Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union13Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(e,t=!0)=>e.kind==="aborted"&&typeof e.reason=="object"&&e.reason!==null&&x(e.reason,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.kind=="string"&&!1,j=(e,t,r=!0)=>[e.kind==="aborted"||
a(r,{path:t+".kind",expected:'"aborted"',value:e.kind}),(typeof e.reason=="object"&&e.reason!==null||a(r,{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}))&&g(e.reason,t+".reason",r)||a(r,
{path:t+".reason",expected:"DshV0AbortReason",value:e.reason}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","reason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(
r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.kind=="string"&&a(r,{path:t+".kind",expected:"string & Rule31",value:e.kind})||a(r,{path:t+".kind",expected:"(string & Rule31)",value:e.kind}),r===
!1||Object.keys(e).map(s=>(["kind"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union13Part2",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union13Part2",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},Union14:{key:"phase",tags:["active","paused","complete","blocked"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>(o.phase==="active"||o.phase===
"complete"||o.phase==="paused")&&typeof o.id=="string"&&typeof o.revision=="number"&&Number.isInteger(o.revision)&&o.revision>=1&&o.revision<=9007199254740991&&typeof o.objective=="string"&&typeof o.maxGoalRounds==
"number"&&Number.isInteger(o.maxGoalRounds)&&o.maxGoalRounds>=0&&o.maxGoalRounds<=9007199254740991&&Object.keys(o).length===5,x=(o,a,e=!0)=>[o.phase==="active"||o.phase==="complete"||o.phase==="paused"||
u(e,{path:a+".phase",expected:'("active" | "complete" | "paused")',value:o.phase}),typeof o.id=="string"||u(e,{path:a+".id",expected:"string",value:o.id}),typeof o.revision=="number"&&(Number.isInteger(
o.revision)&&o.revision>=1&&o.revision<=9007199254740991||u(e,{path:a+".revision",expected:"number & Rule6",value:o.revision}))||u(e,{path:a+".revision",expected:"(number & Rule6)",value:o.revision}),
typeof o.objective=="string"||u(e,{path:a+".objective",expected:"string",value:o.objective}),typeof o.maxGoalRounds=="number"&&(Number.isInteger(o.maxGoalRounds)&&o.maxGoalRounds>=0&&o.maxGoalRounds<=
9007199254740991||u(e,{path:a+".maxGoalRounds",expected:"number & Rule1",value:o.maxGoalRounds}))||u(e,{path:a+".maxGoalRounds",expected:"(number & Rule1)",value:o.maxGoalRounds}),Object.keys(o).length===
5||e===!1||Object.keys(o).map(t=>{if(["phase","id","revision","objective","maxGoalRounds"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[
`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
14Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union14Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.phase==="blocked"&&typeof e.id=="string"&&typeof e.revision=="number"&&Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991&&typeof e.objective=="string"&&
typeof e.maxGoalRounds=="number"&&Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991&&typeof e.blockedReason=="object"&&e.blockedReason!==null&&x(e.blockedReason,
t)&&Object.keys(e).length===6,x=(e,t=!0)=>typeof e.code=="string"&&typeof e.message=="string"&&Object.keys(e).length===2,j=(e,t,r=!0)=>[e.phase==="blocked"||a(r,{path:t+".phase",expected:'"blocked"',value:e.
phase}),typeof e.id=="string"||a(r,{path:t+".id",expected:"string",value:e.id}),typeof e.revision=="number"&&(Number.isInteger(e.revision)&&e.revision>=1&&e.revision<=9007199254740991||a(r,{path:t+".r\
evision",expected:"number & Rule6",value:e.revision}))||a(r,{path:t+".revision",expected:"(number & Rule6)",value:e.revision}),typeof e.objective=="string"||a(r,{path:t+".objective",expected:"string",
value:e.objective}),typeof e.maxGoalRounds=="number"&&(Number.isInteger(e.maxGoalRounds)&&e.maxGoalRounds>=0&&e.maxGoalRounds<=9007199254740991||a(r,{path:t+".maxGoalRounds",expected:"number & Rule1",
value:e.maxGoalRounds}))||a(r,{path:t+".maxGoalRounds",expected:"(number & Rule1)",value:e.maxGoalRounds}),(typeof e.blockedReason=="object"&&e.blockedReason!==null||a(r,{path:t+".blockedReason",expected:"\
__type",value:e.blockedReason}))&&g(e.blockedReason,t+".blockedReason",r)||a(r,{path:t+".blockedReason",expected:"__type",value:e.blockedReason}),Object.keys(e).length===6||r===!1||Object.keys(e).map(
s=>{if(["phase","id","revision","objective","maxGoalRounds","blockedReason"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The pro\
perty \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.code=="string"||a(r,{path:t+".code",expected:"string",value:e.code}),typeof e.message=="string"||a(r,{path:t+".message",expected:"string",value:e.
message}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["code","message"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
14Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union14Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]},
Union15:{key:"kind",tags:["at","after","every"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>o.kind==="at"&&typeof o.id=="string"&&typeof o.prompt=="string"&&typeof o.scheduledAt=="string"&&_.test(o.scheduledAt)&&
Object.keys(o).length===4,x=(o,a,e=!0)=>[o.kind==="at"||u(e,{path:a+".kind",expected:'"at"',value:o.kind}),typeof o.id=="string"||u(e,{path:a+".id",expected:"string",value:o.id}),typeof o.prompt=="str\
ing"||u(e,{path:a+".prompt",expected:"string",value:o.prompt}),typeof o.scheduledAt=="string"&&(_.test(o.scheduledAt)||u(e,{path:a+".scheduledAt",expected:"string & Rule24",value:o.scheduledAt}))||u(e,
{path:a+".scheduledAt",expected:"(string & Rule24)",value:o.scheduledAt}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["kind","id","prompt","scheduledAt"].some(s=>t===s))return!0;let r=o[t];
return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
15Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union15Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="after"&&typeof o.id=="string"&&typeof o.prompt=="string"&&typeof o.scheduledAt=="string"&&_.test(o.scheduledAt)&&typeof o.afterSeconds=="number"&&Number.isInteger(o.afterSeconds)&&
o.afterSeconds>=1&&o.afterSeconds<=9007199254740991&&Object.keys(o).length===5,x=(o,a,e=!0)=>[o.kind==="after"||u(e,{path:a+".kind",expected:'"after"',value:o.kind}),typeof o.id=="string"||u(e,{path:a+
".id",expected:"string",value:o.id}),typeof o.prompt=="string"||u(e,{path:a+".prompt",expected:"string",value:o.prompt}),typeof o.scheduledAt=="string"&&(_.test(o.scheduledAt)||u(e,{path:a+".scheduled\
At",expected:"string & Rule24",value:o.scheduledAt}))||u(e,{path:a+".scheduledAt",expected:"(string & Rule24)",value:o.scheduledAt}),typeof o.afterSeconds=="number"&&(Number.isInteger(o.afterSeconds)&&
o.afterSeconds>=1&&o.afterSeconds<=9007199254740991||u(e,{path:a+".afterSeconds",expected:"number & Rule6",value:o.afterSeconds}))||u(e,{path:a+".afterSeconds",expected:"(number & Rule6)",value:o.afterSeconds}),
Object.keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["kind","id","prompt","scheduledAt","afterSeconds"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"unde\
fined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
15Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union15Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="every"&&typeof o.id=="string"&&typeof o.prompt=="string"&&typeof o.scheduledAt=="string"&&_.test(o.scheduledAt)&&typeof o.everySeconds=="number"&&Number.isInteger(o.everySeconds)&&
o.everySeconds>=300&&o.everySeconds<=9007199254740991&&Object.keys(o).length===5,x=(o,a,e=!0)=>[o.kind==="every"||u(e,{path:a+".kind",expected:'"every"',value:o.kind}),typeof o.id=="string"||u(e,{path:a+
".id",expected:"string",value:o.id}),typeof o.prompt=="string"||u(e,{path:a+".prompt",expected:"string",value:o.prompt}),typeof o.scheduledAt=="string"&&(_.test(o.scheduledAt)||u(e,{path:a+".scheduled\
At",expected:"string & Rule24",value:o.scheduledAt}))||u(e,{path:a+".scheduledAt",expected:"(string & Rule24)",value:o.scheduledAt}),typeof o.everySeconds=="number"&&(Number.isInteger(o.everySeconds)&&
o.everySeconds>=300&&o.everySeconds<=9007199254740991||u(e,{path:a+".everySeconds",expected:"number & Rule32",value:o.everySeconds}))||u(e,{path:a+".everySeconds",expected:"(number & Rule32)",value:o.
everySeconds}),Object.keys(o).length===5||e===!1||Object.keys(o).map(t=>{if(["kind","id","prompt","scheduledAt","everySeconds"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),
expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
15Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union15Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union16:{key:"type",tags:["block-start","text-delta","reasoning-delta","tool-call-delta","block-end","usage","finish"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>o.type==="block-start"&&typeof o.index==
"number"&&Number.isInteger(o.index)&&o.index>=0&&o.index<=9007199254740991&&(o.blockType==="file"||o.blockType==="image"||o.blockType==="reasoning"||o.blockType==="text"||o.blockType==="tool-call"||o.
blockType==="tool-result")&&Object.keys(o).length===3,x=(o,a,e=!0)=>[o.type==="block-start"||u(e,{path:a+".type",expected:'"block-start"',value:o.type}),typeof o.index=="number"&&(Number.isInteger(o.index)&&
o.index>=0&&o.index<=9007199254740991||u(e,{path:a+".index",expected:"number & Rule1",value:o.index}))||u(e,{path:a+".index",expected:"(number & Rule1)",value:o.index}),o.blockType==="file"||o.blockType===
"image"||o.blockType==="reasoning"||o.blockType==="text"||o.blockType==="tool-call"||o.blockType==="tool-result"||u(e,{path:a+".blockType",expected:'("file" | "image" | "reasoning" | "text" | "tool-ca\
ll" | "tool-result")',value:o.blockType}),Object.keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["type","index","blockType"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+
R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
16Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union16Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>(o.type==="reasoning-delta"||o.type==="text-delta")&&typeof o.index=="number"&&Number.isInteger(o.index)&&o.index>=0&&o.index<=9007199254740991&&typeof o.text=="string"&&Object.keys(
o).length===3,x=(o,a,e=!0)=>[o.type==="reasoning-delta"||o.type==="text-delta"||u(e,{path:a+".type",expected:'("reasoning-delta" | "text-delta")',value:o.type}),typeof o.index=="number"&&(Number.isInteger(
o.index)&&o.index>=0&&o.index<=9007199254740991||u(e,{path:a+".index",expected:"number & Rule1",value:o.index}))||u(e,{path:a+".index",expected:"(number & Rule1)",value:o.index}),typeof o.text=="strin\
g"||u(e,{path:a+".text",expected:"string",value:o.text}),Object.keys(o).length===3||e===!1||Object.keys(o).map(t=>{if(["type","index","text"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(
e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
16Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union16Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.type==="tool-call-delta"&&typeof o.index=="number"&&Number.isInteger(o.index)&&o.index>=0&&o.index<=9007199254740991&&typeof o.id=="string"&&(o.name===void 0||typeof o.name=="s\
tring")&&typeof o.argumentsDelta=="string"&&k(o,er),x=(o,a,e=!0)=>[o.type==="tool-call-delta"||u(e,{path:a+".type",expected:'"tool-call-delta"',value:o.type}),typeof o.index=="number"&&(Number.isInteger(
o.index)&&o.index>=0&&o.index<=9007199254740991||u(e,{path:a+".index",expected:"number & Rule1",value:o.index}))||u(e,{path:a+".index",expected:"(number & Rule1)",value:o.index}),typeof o.id=="string"||
u(e,{path:a+".id",expected:"string",value:o.id}),o.name===void 0||typeof o.name=="string"||u(e,{path:a+".name",expected:"(string | undefined)",value:o.name}),typeof o.argumentsDelta=="string"||u(e,{path:a+
".argumentsDelta",expected:"string",value:o.argumentsDelta}),Object.keys(o).length===4||e===!1||Object.keys(o).map(t=>{if(["type","index","id","name","argumentsDelta"].some(s=>t===s))return!0;let r=o[t];
return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
16Part2",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union16Part2",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>e.type==="block-end"&&typeof e.index=="number"&&Number.isInteger(e.index)&&e.index>=0&&e.index<=9007199254740991&&typeof e.block=="object"&&e.block!==null&&x(e.block,t)&&Object.keys(
e).length===3,x=(e,t=!0)=>typeof e.type=="string"&&!1,j=(e,t,r=!0)=>[e.type==="block-end"||a(r,{path:t+".type",expected:'"block-end"',value:e.type}),typeof e.index=="number"&&(Number.isInteger(e.index)&&
e.index>=0&&e.index<=9007199254740991||a(r,{path:t+".index",expected:"number & Rule1",value:e.index}))||a(r,{path:t+".index",expected:"(number & Rule1)",value:e.index}),(typeof e.block=="object"&&e.block!==
null||a(r,{path:t+".block",expected:"DshV3Block",value:e.block}))&&g(e.block,t+".block",r)||a(r,{path:t+".block",expected:"DshV3Block",value:e.block}),Object.keys(e).length===3||r===!1||Object.keys(e).
map(s=>{if(["type","index","block"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the objec\
t type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.type=="string"&&a(r,{path:t+".type",expected:"string & Rule19",value:e.type})||a(r,{path:t+".type",expected:"(string & Rule19)",value:e.type}),r===
!1||Object.keys(e).map(s=>(["type"].some(c=>s===c)||e[s]===void 0,!0)).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r==
"object"&&r!==null||a(!0,{path:s+"",expected:"Union16Part3",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union16Part3",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{
success:t,errors:o,data:e}}return{success:!0,data:e}})})(),(()=>{let b=(e,t=!0)=>e.type==="usage"&&typeof e.usage=="object"&&e.usage!==null&&x(e.usage,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.
inputTokens=="number"&&Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991&&typeof e.outputTokens=="number"&&Number.isInteger(e.outputTokens)&&e.outputTokens>=0&&e.outputTokens<=
9007199254740991&&(e.cacheReadTokens===void 0||typeof e.cacheReadTokens=="number"&&Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991)&&(e.cacheWriteTokens===
void 0||typeof e.cacheWriteTokens=="number"&&Number.isInteger(e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991)&&(e.reasoningTokens===void 0||typeof e.reasoningTokens==
"number"&&Number.isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=9007199254740991)&&(e.totalTokens===void 0||typeof e.totalTokens=="number"&&Number.isInteger(e.totalTokens)&&e.totalTokens>=
0&&e.totalTokens<=9007199254740991)&&k(e,V),j=(e,t,r=!0)=>[e.type==="usage"||a(r,{path:t+".type",expected:'"usage"',value:e.type}),(typeof e.usage=="object"&&e.usage!==null||a(r,{path:t+".usage",expected:"\
DshV0LateUsage",value:e.usage}))&&g(e.usage,t+".usage",r)||a(r,{path:t+".usage",expected:"DshV0LateUsage",value:e.usage}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["type","usage"].
some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the prop\
erty next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.inputTokens=="number"&&(Number.isInteger(e.inputTokens)&&e.inputTokens>=0&&e.inputTokens<=9007199254740991||a(r,{path:t+".inputTokens",expected:"\
number & Rule1",value:e.inputTokens}))||a(r,{path:t+".inputTokens",expected:"(number & Rule1)",value:e.inputTokens}),typeof e.outputTokens=="number"&&(Number.isInteger(e.outputTokens)&&e.outputTokens>=
0&&e.outputTokens<=9007199254740991||a(r,{path:t+".outputTokens",expected:"number & Rule1",value:e.outputTokens}))||a(r,{path:t+".outputTokens",expected:"(number & Rule1)",value:e.outputTokens}),e.cacheReadTokens===
void 0||typeof e.cacheReadTokens=="number"&&(Number.isInteger(e.cacheReadTokens)&&e.cacheReadTokens>=0&&e.cacheReadTokens<=9007199254740991||a(r,{path:t+".cacheReadTokens",expected:"number & Rule1",value:e.
cacheReadTokens}))||a(r,{path:t+".cacheReadTokens",expected:"((number & Rule1) | undefined)",value:e.cacheReadTokens}),e.cacheWriteTokens===void 0||typeof e.cacheWriteTokens=="number"&&(Number.isInteger(
e.cacheWriteTokens)&&e.cacheWriteTokens>=0&&e.cacheWriteTokens<=9007199254740991||a(r,{path:t+".cacheWriteTokens",expected:"number & Rule1",value:e.cacheWriteTokens}))||a(r,{path:t+".cacheWriteTokens",
expected:"((number & Rule1) | undefined)",value:e.cacheWriteTokens}),e.reasoningTokens===void 0||typeof e.reasoningTokens=="number"&&(Number.isInteger(e.reasoningTokens)&&e.reasoningTokens>=0&&e.reasoningTokens<=
9007199254740991||a(r,{path:t+".reasoningTokens",expected:"number & Rule1",value:e.reasoningTokens}))||a(r,{path:t+".reasoningTokens",expected:"((number & Rule1) | undefined)",value:e.reasoningTokens}),
e.totalTokens===void 0||typeof e.totalTokens=="number"&&(Number.isInteger(e.totalTokens)&&e.totalTokens>=0&&e.totalTokens<=9007199254740991||a(r,{path:t+".totalTokens",expected:"number & Rule1",value:e.
totalTokens}))||a(r,{path:t+".totalTokens",expected:"((number & Rule1) | undefined)",value:e.totalTokens}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["inputTokens","outputTokens","c\
acheReadTokens","cacheWriteTokens","reasoningTokens","totalTokens"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\
\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
16Part4",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union16Part4",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})(),
(()=>{let b=(l,f=!0)=>l.type==="finish"&&typeof l.reason=="object"&&l.reason!==null&&x(l.reason,f)&&(l.replayState===void 0||typeof l.replayState=="object"&&l.replayState!==null&&j(l.replayState,f))&&
k(l,rr),x=(l,f=!0)=>typeof l.kind=="string"&&!1,j=(l,f=!0)=>l.response!==void 0&&(l.response===null||typeof l.response=="string"||typeof l.response=="number"||typeof l.response=="boolean"||Array.isArray(
l.response)||typeof l.response=="object"&&l.response!==null&&Array.isArray(l.response)===!1&&g(l.response,f))&&(l.blocks===void 0||Array.isArray(l.blocks)&&l.blocks.every((n,y)=>n!==void 0&&(n===null||
typeof n=="string"||typeof n=="number"||typeof n=="boolean"||Array.isArray(n)||typeof n=="object"&&n!==null&&Array.isArray(n)===!1&&u(n,f))))&&k(l,tr),g=(l,f=!0)=>!0,u=(l,f=!0)=>!0,o=(l,f,n=!0)=>[l.type===
"finish"||c(n,{path:f+".type",expected:'"finish"',value:l.type}),(typeof l.reason=="object"&&l.reason!==null||c(n,{path:f+".reason",expected:"DshV3Finish",value:l.reason}))&&a(l.reason,f+".reason",n)||
c(n,{path:f+".reason",expected:"DshV3Finish",value:l.reason}),l.replayState===void 0||(typeof l.replayState=="object"&&l.replayState!==null||c(n,{path:f+".replayState",expected:"(__type | undefined)",
value:l.replayState}))&&e(l.replayState,f+".replayState",n)||c(n,{path:f+".replayState",expected:"(__type | undefined)",value:l.replayState}),Object.keys(l).length===2||n===!1||Object.keys(l).map(y=>{
if(["type","reason","replayState"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[`The property \`${y}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),a=(l,f,n=!0)=>[typeof l.kind=="string"&&c(n,{path:f+".kind",expected:"string & Rule33",value:l.kind})||c(n,{path:f+".kind",expected:"(string & Rule33)",value:l.kind}),n===
!1||Object.keys(l).map(y=>(["kind"].some(v=>y===v)||l[y]===void 0,!0)).every(y=>y)].every(y=>y),e=(l,f,n=!0)=>[(l.response!==void 0||c(n,{path:f+".response",expected:"(Array<unknown> | __type.o1 | boo\
lean | null | number | string)",value:l.response}))&&(l.response===null||typeof l.response=="string"||typeof l.response=="number"||typeof l.response=="boolean"||Array.isArray(l.response)||typeof l.response==
"object"&&l.response!==null&&Array.isArray(l.response)===!1&&t(l.response,f+".response",n)||c(n,{path:f+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:l.response})||
c(n,{path:f+".response",expected:"(Array<unknown> | __type.o1 | boolean | null | number | string)",value:l.response})),l.blocks===void 0||(Array.isArray(l.blocks)||c(n,{path:f+".blocks",expected:"(Arr\
ay<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:l.blocks}))&&l.blocks.map((y,m)=>(y!==void 0||c(n,{path:f+".blocks["+m+"]",expected:"(Array<unknown> | \
__type.o2 | boolean | null | number | string)",value:y}))&&(y===null||typeof y=="string"||typeof y=="number"||typeof y=="boolean"||Array.isArray(y)||typeof y=="object"&&y!==null&&Array.isArray(y)===!1&&
r(y,f+".blocks["+m+"]",n)||c(n,{path:f+".blocks["+m+"]",expected:"(Array<unknown> | __type.o2 | boolean | null | number | string)",value:y})||c(n,{path:f+".blocks["+m+"]",expected:"(Array<unknown> | _\
_type.o2 | boolean | null | number | string)",value:y}))).every(y=>y)||c(n,{path:f+".blocks",expected:"(Array<string | number | boolean | unknown[] | { [k: string]: unknown; } | null> | undefined)",value:l.
blocks}),Object.keys(l).length===1||n===!1||Object.keys(l).map(y=>{if(["response","blocks"].some(v=>y===v))return!0;let m=l[y];return m===void 0?!0:c(n,{path:f+R(y),expected:"undefined",value:m,description:[
`The property \`${y}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(y=>y)].every(y=>y),t=(l,f,n=!0)=>[n===!1||Object.keys(l).map(y=>(l[y]===void 0,!0)).every(y=>y)].every(y=>y),r=(l,f,n=!0)=>[n===!1||Object.keys(l).map(y=>(l[y]===void 0,!0)).every(y=>y)].
every(y=>y),s=(l,f=!0)=>typeof l=="object"&&l!==null&&b(l,!0),d,c;return A(l=>{if(s(l)===!1){d=[],c=q(d),((n,y,m=!0)=>(typeof n=="object"&&n!==null||c(!0,{path:y+"",expected:"Union16Part5",value:n}))&&
o(n,y+"",!0)||c(!0,{path:y+"",expected:"Union16Part5",value:n}))(l,"$input",!0);let f=d.length===0;return f?{success:f,data:l}:{success:f,errors:d,data:l}}return{success:!0,data:l}})})()]},Union17:{key:"\
kind",tags:["user","parent","disposed","legacy","hook"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>(o.kind==="disposed"||o.kind==="legacy"||o.kind==="parent"||o.kind==="user")&&Object.keys(o).length===1,
x=(o,a,e=!0)=>[o.kind==="disposed"||o.kind==="legacy"||o.kind==="parent"||o.kind==="user"||u(e,{path:a+".kind",expected:'("disposed" | "legacy" | "parent" | "user")',value:o.kind}),Object.keys(o).length===
1||e===!1||Object.keys(o).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in\
 the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
17Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union17Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(o,a=!0)=>o.kind==="hook"&&typeof o.reason=="string"&&Object.keys(o).length===2,x=(o,a,e=!0)=>[o.kind==="hook"||u(e,{path:a+".kind",expected:'"hook"',value:o.kind}),typeof o.reason=="strin\
g"||u(e,{path:a+".reason",expected:"string",value:o.reason}),Object.keys(o).length===2||e===!1||Object.keys(o).map(t=>{if(["kind","reason"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,
{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
17Part1",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union17Part1",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})()]},
Union18:{key:"kind",tags:["stop","tool-calls","max-tokens","aborted","error"],exclusive:!0,arms:[(()=>{let b=(o,a=!0)=>(o.kind==="max-tokens"||o.kind==="stop"||o.kind==="tool-calls")&&Object.keys(o).length===
1,x=(o,a,e=!0)=>[o.kind==="max-tokens"||o.kind==="stop"||o.kind==="tool-calls"||u(e,{path:a+".kind",expected:'("max-tokens" | "stop" | "tool-calls")',value:o.kind}),Object.keys(o).length===1||e===!1||
Object.keys(o).map(t=>{if(["kind"].some(s=>t===s))return!0;let r=o[t];return r===void 0?!0:u(e,{path:a+R(t),expected:"undefined",value:r,description:[`The property \`${t}\` is not defined in the object\
 type.`,"","Please remove the property next time."].join(`
`)})}).every(t=>t)].every(t=>t),j=(o,a=!0)=>typeof o=="object"&&o!==null&&b(o,!0),g,u;return A(o=>{if(j(o)===!1){g=[],u=q(g),((e,t,r=!0)=>(typeof e=="object"&&e!==null||u(!0,{path:t+"",expected:"Union\
18Part0",value:e}))&&x(e,t+"",!0)||u(!0,{path:t+"",expected:"Union18Part0",value:e}))(o,"$input",!0);let a=g.length===0;return a?{success:a,data:o}:{success:a,errors:g,data:o}}return{success:!0,data:o}})})(),
(()=>{let b=(e,t=!0)=>(e.kind==="aborted"||e.kind==="error")&&typeof e.failure=="object"&&e.failure!==null&&x(e.failure,t)&&Object.keys(e).length===2,x=(e,t=!0)=>typeof e.message=="string"&&T(e.message,
1)&&typeof e.code=="string"&&T(e.code,1)&&(e.status===void 0||typeof e.status=="number"&&Number.isInteger(e.status)&&e.status>=100&&e.status<=599)&&(e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs==
"number"&&Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0)&&(e.requestId===void 0||typeof e.requestId=="string")&&(e.offloadImages===void 0||typeof e.offloadImages=="number"&&Number.
isInteger(e.offloadImages)&&e.offloadImages>=0&&e.offloadImages<=9007199254740991)&&k(e,U),j=(e,t,r=!0)=>[e.kind==="aborted"||e.kind==="error"||a(r,{path:t+".kind",expected:'("aborted" | "error")',value:e.
kind}),(typeof e.failure=="object"&&e.failure!==null||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.failure}))&&g(e.failure,t+".failure",r)||a(r,{path:t+".failure",expected:"DshV3Failure",value:e.
failure}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["kind","failure"].some(c=>s===c))return!0;let d=e[s];return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[
`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),g=(e,t,r=!0)=>[typeof e.message=="string"&&(T(e.message,1)||a(r,{path:t+".message",expected:"string & Rule4",value:e.message}))||a(r,{path:t+".message",expected:"(strin\
g & Rule4)",value:e.message}),typeof e.code=="string"&&(T(e.code,1)||a(r,{path:t+".code",expected:"string & Rule4",value:e.code}))||a(r,{path:t+".code",expected:"(string & Rule4)",value:e.code}),e.status===
void 0||typeof e.status=="number"&&(Number.isInteger(e.status)&&e.status>=100&&e.status<=599||a(r,{path:t+".status",expected:"number & Rule26",value:e.status}))||a(r,{path:t+".status",expected:"((numb\
er & Rule26) | undefined)",value:e.status}),e.providerRetryAfterMs===void 0||typeof e.providerRetryAfterMs=="number"&&(Number.isFinite(e.providerRetryAfterMs)&&e.providerRetryAfterMs>0||a(r,{path:t+".\
providerRetryAfterMs",expected:"number & Rule27",value:e.providerRetryAfterMs}))||a(r,{path:t+".providerRetryAfterMs",expected:"((number & Rule27) | undefined)",value:e.providerRetryAfterMs}),e.requestId===
void 0||typeof e.requestId=="string"||a(r,{path:t+".requestId",expected:"(string | undefined)",value:e.requestId}),e.offloadImages===void 0||typeof e.offloadImages=="number"&&(Number.isInteger(e.offloadImages)&&
e.offloadImages>=0&&e.offloadImages<=9007199254740991||a(r,{path:t+".offloadImages",expected:"number & Rule1",value:e.offloadImages}))||a(r,{path:t+".offloadImages",expected:"((number & Rule1) | undef\
ined)",value:e.offloadImages}),Object.keys(e).length===2||r===!1||Object.keys(e).map(s=>{if(["message","code","status","providerRetryAfterMs","requestId","offloadImages"].some(c=>s===c))return!0;let d=e[s];
return d===void 0?!0:a(r,{path:t+R(s),expected:"undefined",value:d,description:[`The property \`${s}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(s=>s)].every(s=>s),u=(e,t=!0)=>typeof e=="object"&&e!==null&&b(e,!0),o,a;return A(e=>{if(u(e)===!1){o=[],a=q(o),((r,s,d=!0)=>(typeof r=="object"&&r!==null||a(!0,{path:s+"",expected:"Union\
18Part1",value:r}))&&j(r,s+"",!0)||a(!0,{path:s+"",expected:"Union18Part1",value:r}))(e,"$input",!0);let t=o.length===0;return t?{success:t,data:e}:{success:t,errors:o,data:e}}return{success:!0,data:e}})})()]}},
or={Rule0:"Union0",Rule1:"a safe integer (at least 0)",Rule2:"a safe integer",Rule3:"an array (not empty)",Rule4:"a string (not empty)",Rule5:"an array (2 items or more, 2 items or fewer)",Rule6:"a sa\
fe integer (at least 1)",Rule7:"Union1",Rule8:"Union2",Rule9:"Union3",Rule10:"Union4",Rule11:"Union5",Rule12:"a number (at least 0)",Rule13:"Union6",Rule14:"Union7",Rule15:"an array (not empty, 1 item\
s or fewer)",Rule16:"Union8",Rule17:"Union9",Rule18:"an array (not empty, without repeats)",Rule19:"Union10",Rule20:"Union11",Rule21:"Union12",Rule22:"Union13",Rule23:"a number",Rule24:"a string (matc\
hing ^\\d{4}-\\d{2}-\\d{2}T\\d{2}:\\d{2}:\\d{2}\\.\\d{3}Z$)",Rule25:"a string (other than the reserved names)",Rule26:"an integer (at least 100, at most 599)",Rule27:"a number (above 0)",Rule28:"Union\
14",Rule29:"Union15",Rule30:"Union16",Rule31:"Union17",Rule32:"a safe integer (at least 300)",Rule33:"Union18"};
